import { hostname } from "node:os";
import { expect, test } from "vitest";
import { originCheck } from "../../../server/http/origins.ts";
import { serverFixture } from "../socket/fixture.ts";

const POLLING = "/socket.io/?EIO=4&transport=polling";
const WEBSOCKET = "/socket.io/?EIO=4&transport=websocket";
const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** The names are only headers: every request goes to the test's own server. */
async function knocker() {
  const { http } = await serverFixture({ publicUrl: "https://games.school.example" });
  return async (headers) => ({
    ...headers,
    page: (await http("/", headers)).status === 200,
    health: (await http("/healthz", headers)).status === 200,
    polling: (await http(POLLING, headers)).status === 200,
    websocket: (await http(WEBSOCKET, { ...headers, ...UPGRADE })).status === 101,
  });
}
const all = (headers, open: boolean) => ({ ...headers, page: open, health: open, polling: open, websocket: open });

test("numeric addresses, .local names, the machine's name and the public address all get in", async () => {
  const knock = await knocker();
  const numeric = ["192.168.1.20:4100", "10.0.0.7", "[fe80::1]:4100"];
  const named = [
    "localhost:4100",
    "snakes.local:4100",
    "Any-Name.LOCAL.",
    `${hostname()}:4100`,
    "games.school.example",
  ];
  for (const host of [...numeric, ...named]) {
    for (const headers of [{ host }, { host, origin: `http://${host}` }]) {
      expect(await knock(headers)).toEqual(all(headers, true));
    }
  }
  const proxied = { host: "127.0.0.1:4100", origin: "https://games.school.example" };
  expect(await knock(proxied)).toEqual(all(proxied, true));
});

test("a name that an outside site could own is refused, even when Origin agrees with it", async () => {
  const knock = await knocker();
  for (const host of [
    "other.example:4100",
    "127.0.0.1.other.example",
    "snakes.local.other.example",
    "localhost.other.example",
    "other.examplelocal",
    `${hostname()}.other.example`,
    "sub.games.school.example",
    "other.example#.local",
    "localhost:1; script-src *",
    "localhost@other.example",
  ]) {
    for (const headers of [{ host }, { host, origin: `http://${host}` }]) {
      expect(await knock(headers)).toEqual(all(headers, false));
    }
  }
});

test("another site's page is refused, even one on the same machine", async () => {
  const knock = await knocker();
  for (const origin of [
    "http://other.example",
    "http://192.168.1.20:8080",
    "http://192.168.1.21:4100",
    "http://192.168.1.20:4100.other.example",
    "http://printer.local",
    "http://games.school.example",
    "null",
    "",
  ]) {
    const headers = { host: "192.168.1.20:4100", origin };
    expect(await knock(headers)).toEqual(all(headers, false));
  }
});

test("another site can neither open a connection by script tag nor use one that is open", async () => {
  const { http } = await serverFixture();
  expect((await http(`${POLLING}&j=0`)).status).toBe(403);
  const { sid } = JSON.parse(`${(await http(POLLING)).body}`.slice(1));
  const origin = "http://other.example";
  expect((await http(`${POLLING}&sid=${sid}`, { origin }, "POST", "40")).status).toBe(400);
  expect((await http(`${WEBSOCKET}&sid=${sid}`, { origin, ...UPGRADE })).status).toBe(400);
  expect((await http(`${POLLING}&sid=${sid}`, {}, "POST", "40")).status).toBe(200);
});

test("the machine's name works under a home router's domain, and under no other", () => {
  const isAllowed = originCheck("Laptop.school.example", undefined);
  const hosts = ["laptop", "laptop.lan", "laptop.home.arpa", "laptop.school.example", "laptop.example", "other.lan"];
  expect(hosts.filter((host) => isAllowed({ host }))).toEqual(hosts.slice(0, 4));
  expect(isAllowed({})).toBe(false);
});
