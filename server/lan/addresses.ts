import { BlockList, isIP, isIPv6 } from "node:net";
import type { ServerInfo } from "../../shared/protocol/messages.ts";
import { type Adapter, type Interfaces, inSubnet, readInterfaces } from "./adapters.ts";

type Address = ServerInfo["addresses"][number];

export interface Binding {
  host: string | undefined;
  port: number;
  publicUrl: string | undefined;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

const bare = (host: string): string => host.replace(/^\[(.*)\]$/, "$1").replace(/%.*/, "");
const familyOf = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");

/** A BlockList matches every spelling of an address, ::ffff:10.0.0.1 included. */
function isListed(list: BlockList, host: string): boolean {
  const address = bare(host);
  return isIP(address) !== 0 && list.check(address, familyOf(address));
}

export function isLoopback(hostOrAddress: string): boolean {
  return /^localhost\.?$/i.test(hostOrAddress) || isListed(LOOPBACK, hostOrAddress);
}

export function isOwnAddress(address: string, interfaces: Interfaces = readInterfaces()): boolean {
  const own = new BlockList();
  for (const info of Object.values(interfaces).flatMap((infos = []) => infos)) {
    own.addAddress(info.address, familyOf(info.address));
  }
  return isLoopback(address) || isListed(own, address);
}

/**
 * Whether a request shows that another device can get through. Docker Desktop gives every client its gateway's
 * address, the host's browser too, so the name that was asked for must not be a loopback one either.
 */
export function isFromAnotherDevice(address: string, hostHeader: string, interfaces?: Interfaces): boolean {
  return !isLoopback(hostHeader.replace(/:\d+$/, "")) && !isOwnAddress(address, interfaces);
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function isEveryAdapter(host: string | undefined): host is undefined | "0.0.0.0" | "::" {
  return host === undefined || host === "0.0.0.0" || host === "::";
}

/** The key is in the fragment, which a browser sends to nobody. */
export function operatorLinkOf(host: string | undefined, port: number, key: string): string {
  return `${urlOf(isEveryAdapter(host) ? "127.0.0.1" : host, port)}/#operator=${key}`;
}

/** The addresses to show for a server bound like this, best first and never none. */
export function addressesOf({ host, port, publicUrl }: Binding, adapters: Adapter[]): Address[] {
  const only = (name: string): Address => ({
    url: urlOf(name, port),
    adapter: isLoopback(name) ? "This computer" : (adapters.find(({ address }) => address === name)?.name ?? name),
  });
  const every = adapters.map(({ name, address }) => ({ url: urlOf(address, port), adapter: name }));
  const bound = isEveryAdapter(host) ? every : [only(host)];
  const direct = bound.length > 0 ? bound : [only("127.0.0.1")];
  if (publicUrl === undefined) return direct;
  const url = publicUrl.replace(/\/+$/, "");
  return [{ url, adapter: "Public address" }, ...direct.filter((address) => address.url !== url)];
}

/** The one adapter that mDNS speaks on. A VPN's far end is never told about the game. */
export function adapterToAnnounce(host: string | undefined, adapters: Adapter[]): Adapter | undefined {
  return adapters.find(({ address, kind }) => (isEveryAdapter(host) ? kind !== "tunnel" : address === host));
}

const CHROMEBOOK_LINUX = "100.115.92.0/24";

/** What to do if the server is on a network inside this computer, where no phone can reach it. */
export function outOfReachAdvice(best: Adapter | undefined, kernel: string): string | undefined {
  if (best && inSubnet(best.address, CHROMEBOOK_LINUX)) {
    return "Phones cannot reach Linux on a Chromebook until you forward the port in its Linux settings and give the Chromebook's own address as --public-url.";
  }
  // With mirrored networking, WSL has the real adapters.
  if (best?.kind === "emulated" && /microsoft/i.test(kernel)) {
    return "Phones cannot reach WSL's own network, so run the game in Windows itself.";
  }
  return undefined;
}
