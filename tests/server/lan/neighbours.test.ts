import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchNeighbours } from "../../../server/lan/neighbours.ts";
import { serviceRecordFor } from "../../../server/lan/service.ts";
import { fakeNetwork } from "./fake-network.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const recordsOf = (ordinal, address, port = 4100) => serviceRecordFor(ordinal, address, port).records;
const FIRST = recordsOf(1, "192.168.1.9");

function watching() {
  const network = fakeNetwork();
  const speaker = network.join("192.168.1.9");
  let list = [];
  watchNeighbours(network.join("192.168.1.8"), (neighbours) => (list = neighbours));
  function after(ms) {
    vi.advanceTimersByTime(ms);
    return list.map(({ name, url }) => `${name} ${url}`);
  }
  function hear(answers) {
    void speaker.send({ type: "response", answers });
    return after(1);
  }
  return { speaker, after, hear };
}

test("a neighbour is followed as it arrives, moves, is renamed and says goodbye", () => {
  const { hear } = watching();
  expect(hear(FIRST)).toEqual(["Snakes and Ladders http://192.168.1.9:4100"]);
  expect(hear(recordsOf(1, "192.168.1.10"))).toEqual(["Snakes and Ladders http://192.168.1.10:4100"]);
  const renamed = recordsOf(2, "192.168.1.10");
  expect(hear(renamed)).toEqual(["Snakes and Ladders 2 http://192.168.1.10:4100"]);
  expect(hear(renamed.map((record) => ({ ...record, ttl: 0 })))).toEqual([]);
});

test("a neighbour stays while it answers, and is forgotten when it falls silent", () => {
  const { speaker, after } = watching();
  const fallSilent = speaker.serve(FIRST);
  expect(after(120_000)).toHaveLength(1);
  fallSilent();
  expect(after(45_000)).toEqual([]);
});

test.each([
  ["has no TXT record", FIRST.filter(({ type }) => type !== "TXT")],
  ["is another program", FIRST.map((record) => (record.type === "TXT" ? { ...record, data: [] } : record))],
  ["has no address", FIRST.filter(({ type }) => type !== "A")],
  ["points at loopback", recordsOf(1, "127.0.0.1")],
  ["points off this network", recordsOf(1, "203.0.113.5")],
])("a service that %s is not listed", (_, records) => {
  expect(watching().hear(records)).toEqual([]);
});

test("a name cannot carry control characters to the terminal", () => {
  const name = "\u001b[2J\u202e<b>Al</b>\n._http._tcp.local";
  const records = FIRST.map((record) => (["SRV", "TXT"].includes(record.type) ? { ...record, name } : record));
  expect(watching().hear(records)).toEqual(["[2J<b>Al</b> http://192.168.1.9:4100"]);
});

test("the list stops growing at fifty", () => {
  const { hear, after } = watching();
  for (let ordinal = 1; ordinal <= 60; ordinal++) hear(recordsOf(ordinal, "192.168.1.9", 4100 + ordinal));
  expect(after(0)).toHaveLength(50);
});
