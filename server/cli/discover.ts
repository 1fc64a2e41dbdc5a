import { setTimeout as sleep } from "node:timers/promises";
import { type Adapter, rankAdapters, readInterfaces } from "../lan/adapters.ts";
import { openMdns } from "../lan/mdns.ts";
import { type Neighbour, watchNeighbours } from "../lan/neighbours.ts";
import type { Flags } from "./flags.ts";

export const USAGE = `
snakes discover [--json]
  Lists the servers that announce themselves on this network.
`;
export const FLAGS = { json: {} };
export const LAST_FLAG_WINS = true;

const LISTEN_MS = 2000;

type Search = { ok: true; servers: Neighbour[] } | { ok: false; cause: string };

async function search(adapter: Adapter): Promise<Search> {
  let result: Search = { ok: true, servers: [] };
  const socket = openMdns(adapter, (cause) => {
    result = { ok: false, cause };
  });
  const stop = watchNeighbours(socket, (servers) => {
    if (result.ok) result = { ok: true, servers };
  });
  await sleep(LISTEN_MS);
  stop();
  await socket.close();
  return result;
}

async function findServers(): Promise<Neighbour[]> {
  const adapters = rankAdapters(readInterfaces()).filter(({ kind }) => kind !== "tunnel");
  const searches = await Promise.all(adapters.map(search));
  const [first] = searches;
  if (!first) throw new Error("This computer is not on a local network, so there is nowhere to look.");
  if (!first.ok && !searches.some(({ ok }) => ok)) throw new Error(`mDNS could not start: ${first.cause}.`);
  const found = searches.flatMap((each) => (each.ok ? each.servers : []));
  return [...new Map(found.map((server) => [server.url, server])).values()];
}

export async function run({ json }: Flags<typeof FLAGS>): Promise<void> {
  const servers = await findServers();
  if (json) console.log(JSON.stringify(servers));
  else if (servers.length === 0) console.log("No Snakes and Ladders server answered on this network.");
  else for (const { name, url } of servers) console.log(`${url}  ${name}`);
}
