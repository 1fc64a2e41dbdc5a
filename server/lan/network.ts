import { isDeepStrictEqual } from "node:util";
import { type Adapter, rankAdapters, readInterfaces } from "./adapters.ts";
import { type Address, adapterToAnnounce, addressesOf, type Binding, isLoopback, urlOf } from "./addresses.ts";
import { advertise } from "./advertise.ts";
import { openMdns } from "./mdns.ts";
import { type Neighbour, watchNeighbours } from "./neighbours.ts";

export interface Reach {
  /** Best first, never empty. */
  addresses: Address[];
  /** http://snakes.local:PORT, once that name or a numbered one is really ours. */
  localUrl: string | null;
  /** The other servers on the network. */
  neighbours: Neighbour[];
}

export interface Network {
  reach(): Reach;
  close(): Promise<void>;
}

export interface NetworkOptions extends Binding {
  mdns: boolean;
  onChange(reach: Reach): void;
  onWarning(line: string): void;
}

const POLL_MS = 2000;

/** Works out how players reach this server, tells the network by mDNS, and keeps both true as the network changes. */
export function joinNetwork(options: NetworkOptions): Network {
  const { host, port } = options;
  const wantsMdns = options.mdns && !(host !== undefined && isLoopback(host));
  const readAdapters = (): Adapter[] => rankAdapters(readInterfaces());

  let reach: Reach = { addresses: addressesOf(options, readAdapters()), localUrl: null, neighbours: [] };
  let announced: { adapter: Adapter; stop(): Promise<void> } | undefined;
  let leaving = Promise.resolve();
  // A browser keeps its seat per name, so a name is kept across a change of address.
  let ordinal = 1;
  let warned = false;
  let closed = false;

  function update(change: Partial<Reach>): void {
    const next = { ...reach, ...change };
    if (closed || isDeepStrictEqual(next, reach)) return;
    reach = next;
    options.onChange(reach);
  }

  function warn(cause: string): void {
    if (!warned) options.onWarning(`mDNS could not start (${cause}), so use the numeric address, not snakes.local.`);
    warned = true;
  }

  function announce(adapter: Adapter): void {
    const link = openMdns(adapter, (cause) => {
      // A goodbye from an address that has gone fails after the next link has opened.
      if (announced?.adapter !== adapter) return;
      leave();
      // An adapter that has just gone is a change of network, not a fault. Either way the next poll tries again.
      if (readAdapters().some(({ address }) => address === adapter.address)) warn(cause);
    });
    const advert = advertise(link, port, ordinal, (held) => {
      if (held) [ordinal, warned] = [held.ordinal, false];
      update({ localUrl: held && urlOf(held.host, port) });
    });
    const stopWatching = watchNeighbours(link, (servers) =>
      update({ neighbours: servers.filter(({ url }) => url !== urlOf(adapter.address, port)) }),
    );
    announced = {
      adapter,
      async stop() {
        stopWatching();
        await advert.withdraw();
        await link.close();
      },
    };
  }

  function leave(): void {
    const left = announced;
    announced = undefined;
    if (left) leaving = Promise.all([leaving, left.stop()]).then(() => {});
    update({ neighbours: [] });
  }

  function follow(): void {
    const adapters = readAdapters();
    update({ addresses: addressesOf(options, adapters) });
    if (!wantsMdns) return;
    const adapter = adapterToAnnounce(host, adapters);
    if (adapter && isDeepStrictEqual(adapter, announced?.adapter)) return;
    leave();
    if (adapter) announce(adapter);
    else warn("no local IPv4 network to announce on");
  }

  // The first look is deferred so that no callback runs before the caller has its Network.
  const first = setImmediate(follow);
  const poll = setInterval(follow, POLL_MS).unref();
  return {
    reach: () => reach,
    async close() {
      closed = true;
      clearImmediate(first);
      clearInterval(poll);
      leave();
      await leaving;
    },
  };
}
