import { after, answerQueries, type Stop } from "./answer.ts";
import { type MdnsSocket, recordsIn } from "./mdns.ts";
import { contradicts, type ServiceRecord, serviceRecordFor, yieldsTo } from "./service.ts";

const PROBE_GAP_MS = 250;
const PROBES = 3;

interface Advertisement {
  /** Says goodbye, if there was a name to give up. */
  withdraw(): Promise<void>;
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
      setState([...answerQueries(socket, service), onConflict(socket, service, () => claim(ordinal))], service);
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
