import { expect, test } from "vitest";
import { rankAdapters } from "../../../server/lan/adapters.ts";
import {
  adapterToAnnounce,
  addressesOf,
  isFromAnotherDevice,
  isLoopback,
  isOwnAddress,
} from "../../../server/lan/addresses.ts";
import { machine } from "./machine.ts";

const laptop = machine(["tun0", "10.8.0.6/24"], ["wlan0", "192.168.1.23/24"], ["eth0", "fe80::5/64"]);
const adapters = rankAdapters(laptop);
const urls = (binding, available = adapters) =>
  addressesOf({ port: 4100, ...binding }, available).map(({ url }) => url);

test.each(["localhost", "LOCALHOST", "127.0.0.1", "127.8.9.10", "::1", "[::1]", "::ffff:127.0.0.1", "::ffff:7f00:1"])(
  "%s is loopback",
  (host) => expect(isLoopback(host)).toBe(true),
);

test.each(["", "0.0.0.0", "::", "192.168.1.23", "::ffff:10.0.0.1", "127.0.0.1.example", "localhost.example"])(
  "'%s' is not loopback",
  (host) => expect(isLoopback(host)).toBe(false),
);

test("this machine knows its own addresses in every spelling, and no others", () => {
  const own = ["127.0.0.1", "::1", "192.168.1.23", "::ffff:192.168.1.23", "10.8.0.6", "fe80::5%eth0"];
  const others = ["192.168.1.2", "::ffff:192.168.1.24", "fe80::6", "", "phone"];
  expect([...own, ...others].filter((address) => isOwnAddress(address, laptop))).toEqual(own);
});

test.each([undefined, "0.0.0.0", "::"])("bound to %s, every adapter is offered by name, best first", (host) => {
  expect(addressesOf({ host, port: 4100 }, adapters)).toEqual([
    { url: "http://192.168.1.23:4100", adapter: "wlan0" },
    { url: "http://10.8.0.6:4100", adapter: "tun0" },
  ]);
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:4100"],
  ["::1", "http://[::1]:4100"],
  ["10.8.0.6", "http://10.8.0.6:4100"],
  ["laptop.example", "http://laptop.example:4100"],
])("bound to %s, only that is offered", (host, url) => expect(urls({ host })).toEqual([url]));

test("with no network, loopback is offered", () => {
  expect(urls({}, [])).toEqual(["http://127.0.0.1:4100"]);
});

test("a public address leads the list and is not repeated", () => {
  expect(urls({ publicUrl: "http://10.8.0.6:4100/" })).toEqual(["http://10.8.0.6:4100", "http://192.168.1.23:4100"]);
});

test("mDNS speaks on the best adapter or the one bound to, and never picks a VPN by itself", () => {
  expect(adapterToAnnounce(undefined, adapters)?.name).toBe("wlan0");
  expect(adapterToAnnounce("10.8.0.6", adapters)?.name).toBe("tun0");
  expect(adapterToAnnounce(undefined, adapters.slice(1))).toBeUndefined();
});

test.each([
  ["a phone", "192.168.1.50", "192.168.1.23:4100", true],
  ["the laptop at its own address", "172.18.0.2", "172.18.0.2:4100", false],
  ["the laptop through Docker Desktop's gateway", "172.18.0.1", "127.0.0.1:4100", false],
  ["the laptop through the gateway, by name", "172.18.0.1", "localhost:4100", false],
  ["a phone through the gateway", "172.18.0.1", "192.168.1.23:4100", true],
])("whether %s shows that another device gets through", (_, address, host, shows) => {
  expect(isFromAnotherDevice(address, host, machine(["eth0", "172.18.0.2/16"]))).toBe(shows);
});
