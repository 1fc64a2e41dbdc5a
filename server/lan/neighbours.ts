import { plainText } from "../../shared/game/text.ts";
import type { ServerInfo } from "../../shared/protocol/messages.ts";
import { inSubnet } from "./adapters.ts";
import { urlOf } from "./addresses.ts";
import { type DnsRecord, type MdnsSocket, recordsIn, sameName } from "./mdns.ts";
import { APP_TXT_ENTRY, SERVICE_TYPE } from "./service.ts";

export type Neighbour = ServerInfo["neighbours"][number];

const FIRST_GAP_MS = 500;
const LONGEST_GAP_MS = 10_000;
const FORGET_AFTER_MS = 35_000;
const MOST_NEIGHBOURS = 50;
const LONGEST_NAME = 63;

/**
 * The servers of ours that one response describes. Anyone can send one, so only plain text and a number on our own
 * subnet get through. bonjour-service's browser misses a change of address, and throws on a service without TXT.
 */
function serversIn(records: DnsRecord[], cidr: string): (Neighbour & { leaving: boolean })[] {
  return records.flatMap((service) => {
    if (service.type !== "SRV" || !service.name.toLowerCase().endsWith(`.${SERVICE_TYPE}`)) return [];
    const { target, port } = service.data;
    const name = plainText(service.name.slice(0, -SERVICE_TYPE.length - 1).slice(0, LONGEST_NAME));
    const isOurApp = records.some(
      (text) =>
        text.type === "TXT" && sameName(text.name, service.name) && text.data.map(String).includes(APP_TXT_ENTRY),
    );
    const [address] = records.flatMap((host) =>
      host.type === "A" && sameName(host.name, target) && inSubnet(host.data, cidr) ? [host.data] : [],
    );
    return isOurApp && name && address && port > 0
      ? [{ name, url: urlOf(address, port), leaving: service.ttl === 0 }]
      : [];
  });
}

/** Reports the servers on this network, ourselves included, whenever they may have changed. Returns how to stop. */
export function watchNeighbours(socket: MdnsSocket, onList: (neighbours: Neighbour[]) => void): () => void {
  let known: (Neighbour & { seenAt: number })[] = [];
  const report = (): void =>
    onList(
      known
        .map(({ name, url }) => ({ name, url }))
        .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    );

  const stopListening = socket.listen("response", (packet) => {
    const servers = serversIn(recordsIn(packet), socket.adapter.cidr);
    for (const { name, url, leaving } of servers) {
      // The same name at a new address has moved; the same address under a new name was renamed.
      known = known.filter((other) => other.url !== url && (leaving || other.name !== name));
      if (!leaving && known.length < MOST_NEIGHBOURS) known.push({ name, url, seenAt: Date.now() });
    }
    if (servers.length > 0) report();
  });

  let timer: NodeJS.Timeout;
  function ask(gap: number): void {
    timer = setTimeout(() => {
      // A laptop that shuts its lid says no goodbye.
      known = known.filter(({ seenAt }) => Date.now() - seenAt < FORGET_AFTER_MS);
      ask(Math.min(gap * 2, LONGEST_GAP_MS));
      report();
    }, gap).unref();
    void socket.send({ type: "query", questions: [{ name: SERVICE_TYPE, type: "PTR" }] });
  }
  ask(FIRST_GAP_MS);

  return () => {
    clearTimeout(timer);
    stopListening();
  };
}
