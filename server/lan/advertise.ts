import { type DnsRecord, MDNS_PORT, type MdnsSocket, type Packet, type Peer, recordsIn, sameName } from "./mdns.ts";
import { contradicts, listingFor, type ServiceRecord, yieldsTo } from "./service.ts";

const PROBE_GAP_MS = 250;
const PROBES = 3;
const ANNOUNCE_AFTER_MS = [0, 1000, 3000];
const ONE_SHOT_TTL = 10;

export interface Advert {
  /** Says goodbye, if there was a name to give up. */
  withdraw(): Promise<void>;
}

type Stop = () => void;

function after(ms: number, act: () => void): Stop {
  const timer = setTimeout(act, ms).unref();
  return () => clearTimeout(timer);
}

/** Asks whether the listing's names are free (RFC 6762, 8.1). bonjour-service never checks the host name. */
function probe(link: MdnsSocket, listing: ServiceRecord, onFree: () => void, onTaken: () => void): Stop[] {
  const questions = [listing.host, listing.instance].map((name) => ({ name, type: "ANY" }));
  const authorities = listing.records.filter(({ flush }) => flush).map((record) => ({ ...record, flush: false }));
  const start = Math.random() * PROBE_GAP_MS;
  return [
    ...Array.from({ length: PROBES }, (_, sent) =>
      after(start + sent * PROBE_GAP_MS, () => void link.send({ type: "query", questions, authorities })),
    ),
    after(start + PROBES * PROBE_GAP_MS, onFree),
    link.listen("query", (packet) => yieldsTo(packet.authorities, listing) && onTaken()),
    onClash(link, listing, onTaken),
  ];
}

function onClash(link: MdnsSocket, listing: ServiceRecord, act: () => void): Stop {
  return link.listen("response", (packet) => recordsIn(packet).some((record) => contradicts(record, listing)) && act());
}

/** Android asks from a port of its own and wants a plain DNS reply (RFC 6762, 6.7); bonjour-service sends none. */
function answerOneShot(link: MdnsSocket, { records }: ServiceRecord, { id, questions }: Packet, from: Peer): void {
  const [question] = questions;
  const named = records.filter(({ name }) => question && sameName(name, question.name));
  if (!question || named.length === 0) return;
  const plain = (record: DnsRecord): DnsRecord => ({ ...record, flush: false, ttl: ONE_SHOT_TTL });
  const answers = named.filter(({ type }) => question.type === type || question.type === "ANY").map(plain);
  const additionals = question.type === "PTR" ? records.filter(({ flush }) => flush).map(plain) : [];
  void link.send(
    { type: "response", id, questions: [{ name: question.name, type: question.type }], answers, additionals },
    from,
  );
}

/** Saying that there is no IPv6 address spares the asker a wait for one (RFC 6762, 6.1). */
function denyIpv6(link: MdnsSocket, { host }: ServiceRecord, { questions }: Packet): void {
  if (!questions.some(({ name, type }) => type === "AAAA" && sameName(name, host))) return;
  const data = { nextDomain: host, rrtypes: ["A"] };
  void link.send({ type: "response", answers: [{ name: host, type: "NSEC", ttl: 120, flush: true, data }] });
}

function hold(link: MdnsSocket, listing: ServiceRecord, onDisputed: () => void): Stop[] {
  return [
    link.serve(listing.records),
    ...ANNOUNCE_AFTER_MS.map((ms) => after(ms, () => void link.send({ type: "response", answers: listing.records }))),
    link.listen("query", (packet, from) =>
      from.port === MDNS_PORT ? denyIpv6(link, listing, packet) : answerOneShot(link, listing, packet, from),
    ),
    onClash(link, listing, onDisputed),
  ];
}

/** Takes the first free name from `firstOrdinal` on. `onName` hears of each name won, and null when it is disputed. */
export function advertise(
  link: MdnsSocket,
  port: number,
  firstOrdinal: number,
  onName: (held: ServiceRecord | null) => void,
): Advert {
  let running: Stop[] = [];
  let held: ServiceRecord | null = null;

  function enter(next: Stop[], name: ServiceRecord | null): void {
    for (const stop of running) stop();
    running = next;
    if (name === held) return;
    held = name;
    onName(name);
  }

  function claim(ordinal: number): void {
    const listing = listingFor(ordinal, link.adapter.address, port);
    const keep = (): void =>
      enter(
        hold(link, listing, () => claim(ordinal)),
        listing,
      );
    enter(
      probe(link, listing, keep, () => claim(ordinal + 1)),
      null,
    );
  }

  claim(firstOrdinal);
  return {
    async withdraw() {
      // The record that says "there are HTTP services here" is every other web server's too.
      const ours = held?.records.filter(({ name }) => !name.startsWith("_services."));
      enter([], null);
      if (ours) await link.send({ type: "response", answers: ours.map((record) => ({ ...record, ttl: 0 })) });
    },
  };
}
