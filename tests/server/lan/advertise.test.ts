import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { advertise } from "../../../server/lan/advertise.ts";
import { serviceRecordFor } from "../../../server/lan/service.ts";
import { fakeNetwork } from "./fake-network.ts";

const PHONE = { address: "192.168.1.50", port: 40000 };

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function start(network, address, port = 4100) {
  const names = [];
  const advert = advertise(network.join(address), port, 1, (held) => names.push(held?.host ?? null));
  return { names, ...advert };
}

test("however servers' starts overlap, on one machine or several, each gets a name of its own first time", () => {
  const starts = fc.array(fc.record({ gap: fc.nat(1000), machine: fc.nat(3) }), { minLength: 2, maxLength: 6 });
  const property = fc.property(starts, (plan) => {
    const network = fakeNetwork();
    const servers = plan.map(({ gap, machine }, index) => {
      vi.advanceTimersByTime(gap);
      return start(network, `192.168.1.${8 + machine}`, 4100 + index);
    });
    vi.runAllTimers();
    expect(servers.map(({ names }) => names.length)).toEqual(plan.map(() => 1));
    expect(new Set(servers.map(({ names }) => names[0])).size).toBe(plan.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a server that turns out to share its name, as after waking on another network, gives it up", () => {
  const network = fakeNetwork();
  const sleeper = start(network, "192.168.1.8");
  vi.runAllTimers();
  const holder = network.join("192.168.1.9");
  const { records } = serviceRecordFor(1, "192.168.1.9", 4100);
  holder.serve(records);
  void holder.send({ type: "response", answers: records });
  vi.runAllTimers();
  expect(sleeper.names).toEqual(["snakes.local", null, "snakes-2.local"]);
});

test("a one-shot query gets a private reply, an empty one for IPv6, and none for another name", () => {
  const network = fakeNetwork();
  start(network, "192.168.1.8");
  vi.runAllTimers();
  const questions = [
    { name: "snakes.local", type: "A" },
    { name: "snakes.local", type: "AAAA" },
    { name: "printer.local", type: "A" },
  ];
  for (const [id, question] of questions.entries()) network.carry({ type: "query", id, questions: [question] }, PHONE);
  network.carry({ type: "query" }, PHONE);
  vi.runAllTimers();
  expect(network.sent.filter(({ to }) => to)).toMatchObject([
    { to: PHONE, id: 0, answers: [{ data: "192.168.1.8", ttl: 10, flush: false }] },
    { to: PHONE, id: 1, answers: [] },
  ]);
});

test("asked by multicast for an IPv6 address, it says that it has only IPv4", () => {
  const network = fakeNetwork();
  start(network, "192.168.1.8");
  vi.runAllTimers();
  void network.join(PHONE.address).send({ type: "query", questions: [{ name: "snakes.local", type: "AAAA" }] });
  vi.runAllTimers();
  expect(network.sent.at(-1).answers).toMatchObject([{ type: "NSEC", data: { rrtypes: ["A"] } }]);
});

test("a flood of queries draws one multicast a second, and the last of them is still answered", () => {
  const network = fakeNetwork();
  start(network, "192.168.1.8");
  vi.advanceTimersByTime(10_000);
  network.sent.length = 0;
  const phone = network.join(PHONE.address);
  const questions = [
    { name: "snakes.local", type: "A" },
    { name: "snakes.local", type: "AAAA" },
    { name: "_http._tcp.local", type: "PTR" },
  ];
  for (let asked = 0; asked < 30; asked++) {
    void phone.send({ type: "query", questions });
    vi.advanceTimersByTime(50);
  }
  vi.runAllTimers();
  for (const wanted of ["A", "SRV", "NSEC"]) {
    const times = network.sent.filter(({ answers }) => answers.some(({ type }) => type === wanted)).map(({ at }) => at);
    expect(times.map((at) => at - times[0])).toEqual([0, 1000, 2000]);
  }
});

test("the goodbye is the last word, and is said only for a name that was won", async () => {
  const network = fakeNetwork();
  await start(network, "192.168.1.7").withdraw();
  expect(network.sent).toEqual([]);

  const server = start(network, "192.168.1.8");
  vi.advanceTimersByTime(1000);
  await server.withdraw();
  vi.runAllTimers();
  const goodbye = network.sent.at(-1).answers.map(({ type, ttl }) => `${type} ${ttl}`);
  expect(goodbye).toEqual(["PTR 0", "SRV 0", "TXT 0", "A 0"]);
});
