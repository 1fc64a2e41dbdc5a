import { BlockList, isIPv4 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** From the likeliest to reach a phone in the same room to the least. */
const KINDS = ["hotspot", "wifi", "ethernet", "unknown", "emulated", "virtual", "tunnel", "link-local"] as const;

export interface Adapter {
  name: string;
  address: string;
  cidr: string;
  kind: (typeof KINDS)[number];
}

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const WIFI_NAME = /^(wl|wi-?fi|wireless)/i;
// macOS calls Wi-Fi and Ethernet alike en0, en1 and so on; on a laptop en0 is the Wi-Fi.
const ETHERNET_NAME = /^(en|eth|em\d|local area connection( \d+)?$)/i;
const VIRTUAL_NAME =
  /^(docker|br-|veth(?!ernet)|virbr|lx[cd]br|incusbr|podman|cni|flannel|cali|bridge\d{3}|vnic|awdl|llw)|vbox|virtualbox|vmnet|vmware|wsl|default switch|bluetooth|loopback/i;
const TUNNEL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|gpd|cscotun|ham\d)|vpn|wireguard|tailscale|zerotier|nordlynx|mullvad|warp|hamachi/i;
// Windows calls many of these plain "Ethernet 2", so only the maker's prefix gives them away.
// No hardware at all, TAP, Cisco, Fortinet, GlobalProtect and Hamachi:
const TUNNEL_MAC = /^(00:00:00:00:00:00|00:ff|00:05:9a|00:09:0f|02:50:41|7a:79)/i;
// The host's side of VirtualBox and VMware:
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
// Hyper-V, VirtualBox, VMware, Parallels, QEMU and Docker. Inside a guest, such an adapter is the way out.
const EMULATED_MAC = /^(00:15:5d|08:00:27|00:50:56|00:0c:29|00:1c:42|52:54:00|02:42)/i;

const PRIVATE = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"];

export function inSubnet(address: string, cidr: string): boolean {
  const [network = "", prefix] = cidr.split("/");
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(prefix));
  return isIPv4(address) && subnet.check(address);
}

/** The laptop's own hotspot, on Windows or macOS. Virtual machines use the same address on one, and name on the other. */
function isHotspot(name: string, address: string): boolean {
  if (address === "192.168.137.1") return !/^v?ethernet/i.test(name);
  return /^bridge1\d\d$/.test(name) && /^192\.168\.[2-9]\.1$/.test(address);
}

function kindOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): Adapter["kind"] {
  if (inSubnet(address, "169.254.0.0/16")) return "link-local";
  if (isHotspot(name, address)) return "hotspot";
  if (WIFI_NAME.test(name)) return "wifi";
  if (TUNNEL_NAME.test(name) || TUNNEL_MAC.test(mac) || netmask === "255.255.255.255") return "tunnel";
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return "virtual";
  if (EMULATED_MAC.test(mac)) return "emulated";
  if (ETHERNET_NAME.test(name)) return "ethernet";
  return inSubnet(address, "100.64.0.0/10") ? "tunnel" : "unknown";
}

/** Homes and schools use private ranges, and a laptop is number 1 only on a network of its own making. */
function penalty({ address }: Adapter): number {
  return Number(address.endsWith(".1")) * 2 + Number(!PRIVATE.some((range) => inSubnet(address, range)));
}

/** Every IPv4 address that another device might reach, best first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map((info) => ({
          name,
          address: info.address,
          cidr: info.cidr ?? `${info.address}/32`,
          kind: kindOf(name, info),
        })),
    )
    .sort(
      (a, b) =>
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        penalty(a) - penalty(b) ||
        a.name.localeCompare(b.name, "en", { numeric: true }),
    );
}

/** Some sandboxes refuse to list the adapters, which is as good as having none. */
export function readInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}
