import { release } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { ServerInfo } from "../../shared/protocol/messages.ts";
import { type Adapter, rankAdapters, readInterfaces } from "./adapters.ts";
import {
  adapterToAnnounce,
  addressesOf,
  type Binding,
  isEveryAdapter,
  isLoopback,
  outOfReachAdvice,
  urlOf,
} from "./addresses.ts";
import { advertise } from "./advertise.ts";
import { openMdns } from "./mdns.ts";
import { watchNeighbours } from "./neighbours.ts";

/** `addresses` is never empty, and `localUrl` is null until snakes.local, or a numbered name, is really ours. */
export type NetworkInfo = Pick<ServerInfo, "addresses" | "localUrl" | "neighbours">;

export interface Network {
  info(): NetworkInfo;
  close(): Promise<void>;
}

interface NetworkOptions extends Binding {
  mdns: boolean;
  onChange(info: NetworkInfo): void;
  onWarning(message: string): void;
}

const POLL_MS = 2000;

/** Works out how players get to this server, tells the network by mDNS, and keeps both true as the network changes. */
export function joinNetwork(options: NetworkOptions): Network {
  const { host, port } = options;
  const wantsMdns = options.mdns && !(host !== undefined && isLoopback(host));
  const readAdapters = (): Adapter[] => rankAdapters(readInterfaces());

  let info: NetworkInfo = { addresses: addressesOf(options, readAdapters()), localUrl: null, neighbours: [] };
  let announced: { adapter: Adapter; stop(): Promise<void> } | undefined;
  let stopping = Promise.resolve();
  // A browser keeps its seat per name, so a name is kept across a change of address.
  let ordinal = 1;
  let warned = false;
  let closed = false;

  function update(change: Partial<NetworkInfo>): void {
    const next = { ...info, ...change };
    if (closed || isDeepStrictEqual(next, info)) return;
    info = next;
    options.onChange(info);
  }

  function warn(cause: string): void {
    if (!warned) options.onWarning(`mDNS could not start (${cause}), so use the numeric address, not snakes.local.`);
    warned = true;
  }

  function announce(adapter: Adapter): void {
    const socket = openMdns(adapter, (cause) => {
      // A goodbye from an address that has gone fails after the next socket has opened.
      if (announced?.adapter !== adapter) return;
      stopAnnouncing();
      // An adapter that has just gone is a change of network, not a fault. Either way the next poll tries again.
      if (readAdapters().some(({ address }) => address === adapter.address)) warn(cause);
    });
    const advertisement = advertise(socket, port, ordinal, (service) => {
      if (service) [ordinal, warned] = [service.ordinal, false];
      update({ localUrl: service && urlOf(service.host, port) });
    });
    const stopWatching = watchNeighbours(socket, (servers) =>
      update({ neighbours: servers.filter(({ url }) => url !== urlOf(adapter.address, port)) }),
    );
    announced = {
      adapter,
      async stop() {
        stopWatching();
        await advertisement.withdraw();
        await socket.close();
      },
    };
  }

  function stopAnnouncing(): void {
    const previous = announced;
    announced = undefined;
    if (previous) stopping = Promise.all([stopping, previous.stop()]).then(() => {});
    update({ neighbours: [] });
  }

  function refresh(): void {
    const adapters = readAdapters();
    update({ addresses: addressesOf(options, adapters) });
    if (!wantsMdns) return;
    const adapter = adapterToAnnounce(host, adapters);
    if (adapter && isDeepStrictEqual(adapter, announced?.adapter)) return;
    stopAnnouncing();
    if (adapter) announce(adapter);
    else warn("no local IPv4 network to announce on");
  }

  // The first look is deferred so that no callback runs before the caller has its Network.
  const first = setImmediate(() => {
    const advice = isEveryAdapter(host) && !options.publicUrl && outOfReachAdvice(readAdapters()[0], release());
    if (advice) options.onWarning(advice);
    refresh();
  });
  const poll = setInterval(refresh, POLL_MS).unref();
  return {
    info: () => info,
    async close() {
      closed = true;
      clearImmediate(first);
      clearInterval(poll);
      stopAnnouncing();
      await stopping;
    },
  };
}
