import { type DnsRecord, MDNS_PORT, type MdnsSocket, type Packet, type Peer, sameName } from "./mdns.ts";
import type { ServiceRecord } from "./service.ts";

const ANNOUNCE_AFTER_MS = [0, 1000, 3000];
const ONE_SHOT_TTL = 10;
/** A record is multicast at most once a second, or four times to defend its name against a probe (RFC 6762, 6). */
const GAP_MS = 1000;
const DEFENDING_GAP_MS = 250;

export type Stop = () => void;

export function after(ms: number, callback: () => void): Stop {
  const timer = setTimeout(callback, ms).unref();
  return () => clearTimeout(timer);
}

/** Multicasts these records when asked to. Asks that come too soon after the last time share one later packet. */
function multicaster(socket: MdnsSocket, answers: DnsRecord[]): { send(gapMs: number): void; stop: Stop } {
  let sentAt = -Infinity;
  let waiting: { until: number; stop: Stop } | undefined;

  function send(gapMs: number): void {
    const until = sentAt + gapMs;
    if (waiting && waiting.until < until) return;
    waiting?.stop();
    waiting = undefined;
    const now = performance.now();
    if (now < until) waiting = { until, stop: after(until - now, () => send(gapMs)) };
    else {
      sentAt = now;
      void socket.send({ type: "response", answers });
    }
  }
  return { send, stop: () => waiting?.stop() };
}

function isAnswer(record: DnsRecord, { name, type }: Packet["questions"][number]): boolean {
  return sameName(record.name, name) && (type === record.type || type === "ANY");
}

/** Android asks from a port of its own and wants a plain DNS reply (RFC 6762, 6.7). */
function answerOneShot(socket: MdnsSocket, records: DnsRecord[], { id, questions }: Packet, from: Peer): void {
  const [question] = questions;
  if (!question || !records.some(({ name }) => sameName(name, question.name))) return;
  const plain = (record: DnsRecord): DnsRecord => ({ ...record, flush: false, ttl: ONE_SHOT_TTL });
  const answers = records.filter((record) => isAnswer(record, question)).map(plain);
  const additionals = question.type === "PTR" ? records.filter(({ flush }) => flush).map(plain) : [];
  void socket.send(
    { type: "response", id, questions: [{ name: question.name, type: question.type }], answers, additionals },
    from,
  );
}

/** Announces the service and answers for it. bonjour-service's responder keeps to no rate and ignores one-shots. */
export function answerQueries(socket: MdnsSocket, { host, records }: ServiceRecord): Stop[] {
  const service = multicaster(socket, records);
  // Saying that there is no IPv6 address spares the asker a wait for one (RFC 6762, 6.1).
  const onlyIpv4 = { nextDomain: host, rrtypes: ["A"] };
  const noIpv6 = multicaster(socket, [{ name: host, type: "NSEC", ttl: 120, flush: true, data: onlyIpv4 }]);

  function answer({ questions, authorities }: Packet): void {
    if (questions.some((question) => records.some((record) => isAnswer(record, question)))) {
      service.send(authorities.length > 0 ? DEFENDING_GAP_MS : GAP_MS);
    }
    if (questions.some(({ name, type }) => type === "AAAA" && sameName(name, host))) noIpv6.send(GAP_MS);
  }

  return [
    service.stop,
    noIpv6.stop,
    ...ANNOUNCE_AFTER_MS.map((ms) => after(ms, () => service.send(GAP_MS))),
    socket.listen("query", (packet, from) =>
      from.port === MDNS_PORT ? answer(packet) : answerOneShot(socket, records, packet, from),
    ),
  ];
}
