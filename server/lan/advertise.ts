import { type DnsRecord, MDNS_PORT, type MdnsSocket, type Packet, type Peer, recordsIn, sameName } from "./mdns.ts";
import { contradicts, type ServiceRecord, serviceRecordFor, yieldsTo } from "./service.ts";

const PROBE_GAP_MS = 250;
const PROBES = 3;
const ANNOUNCE_AFTER_MS = [0, 1000, 3000];
const ONE_SHOT_TTL = 10;

export interface Advertisement {
  /** Says goodbye, if there was a name to give up. */
  withdraw(): Promise<void>;
}

type Stop = () => void;

function after(ms: number, callback: () => void): Stop {
  const timer = setTimeout(callback, ms).unref();
  return () => clearTimeout(timer);
}

/** Asks whether the service's names are free (RFC 6762, 8.1). bonjour-service never checks the host name. */
function probe(socket: MdnsSocket, service: ServiceRecord, onFree: () => void, onTaken: () => void): Stop[] {
  const questions = [service.host, service.instance].map((name) => ({ name, type: "ANY" }));
  const authorities = service.records.filter(({ flush }) => flush).map((record) => ({ ...record, flush: false }));
  const start = Math.random() * PROBE_GAP_MS;
  return [
    ...Array.from({ length: PROBES }, (_, sent) =>
      after(start + sent * PROBE_GAP_MS, () => void socket.send({ type: "query", questions, authorities })),
    ),
    after(start + PROBES * PROBE_GAP_MS, onFree),
    socket.listen("query", (packet) => yieldsTo(packet.authorities, service) && onTaken()),
    onConflict(socket, service, onTaken),
  ];
}

function onConflict(socket: MdnsSocket, service: ServiceRecord, callback: () => void): Stop {
  return socket.listen(
    "response",
    (packet) => recordsIn(packet).some((record) => contradicts(record, service)) && callback(),
  );
}

/** Android asks from a port of its own and wants a plain DNS reply (RFC 6762, 6.7); bonjour-service sends none. */
function answerOneShot(socket: MdnsSocket, { records }: ServiceRecord, { id, questions }: Packet, from: Peer): void {
  const [question] = questions;
  const named = records.filter(({ name }) => question && sameName(name, question.name));
  if (!question || named.length === 0) return;
  const plain = (record: DnsRecord): DnsRecord => ({ ...record, flush: false, ttl: ONE_SHOT_TTL });
  const answers = named.filter(({ type }) => question.type === type || question.type === "ANY").map(plain);
  const additionals = question.type === "PTR" ? records.filter(({ flush }) => flush).map(plain) : [];
  void socket.send(
    { type: "response", id, questions: [{ name: question.name, type: question.type }], answers, additionals },
    from,
  );
}

/** Saying that there is no IPv6 address spares the asker a wait for one (RFC 6762, 6.1). */
function denyIpv6(socket: MdnsSocket, { host }: ServiceRecord, { questions }: Packet): void {
  if (!questions.some(({ name, type }) => type === "AAAA" && sameName(name, host))) return;
  const data = { nextDomain: host, rrtypes: ["A"] };
  void socket.send({ type: "response", answers: [{ name: host, type: "NSEC", ttl: 120, flush: true, data }] });
}

function answerQueries(socket: MdnsSocket, service: ServiceRecord, onLost: () => void): Stop[] {
  return [
    socket.serve(service.records),
    ...ANNOUNCE_AFTER_MS.map((ms) => after(ms, () => void socket.send({ type: "response", answers: service.records }))),
    socket.listen("query", (packet, from) =>
      from.port === MDNS_PORT ? denyIpv6(socket, service, packet) : answerOneShot(socket, service, packet, from),
    ),
    onConflict(socket, service, onLost),
  ];
}

/** Takes the first free name from `firstOrdinal` on. `onName` hears of each name won, and null when it is disputed. */
export function advertise(
  socket: MdnsSocket,
  port: number,
  firstOrdinal: number,
  onName: (current: ServiceRecord | null) => void,
): Advertisement {
  let running: Stop[] = [];
  let current: ServiceRecord | null = null;

  function setState(next: Stop[], name: ServiceRecord | null): void {
    for (const stop of running) stop();
    running = next;
    if (name === current) return;
    current = name;
    onName(name);
  }

  function claim(ordinal: number): void {
    const service = serviceRecordFor(ordinal, socket.adapter.address, port);
    const keep = (): void =>
      setState(
        answerQueries(socket, service, () => claim(ordinal)),
        service,
      );
    setState(
      probe(socket, service, keep, () => claim(ordinal + 1)),
      null,
    );
  }

  claim(firstOrdinal);
  return {
    async withdraw() {
      // The record that says "there are HTTP services here" is every other web server's too.
      const ours = current?.records.filter(({ name }) => !name.startsWith("_services."));
      setState([], null);
      if (ours) await socket.send({ type: "response", answers: ours.map((record) => ({ ...record, ttl: 0 })) });
    },
  };
}
