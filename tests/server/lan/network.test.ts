import { afterEach, expect, test, vi } from "vitest";
import { joinNetwork } from "../../../server/lan/network.ts";
import { machine } from "./machine.ts";

const { networkInterfaces, openMdns } = vi.hoisted(() => ({ networkInterfaces: vi.fn(), openMdns: vi.fn() }));
vi.mock("node:os", () => ({ networkInterfaces, release: () => "6.6.87.2-microsoft-standard-WSL2" }));
vi.mock("../../../server/lan/mdns.ts", async (original) => ({ ...(await original()), openMdns }));

afterEach(() => vi.useRealTimers());

const onWifi = (address) => networkInterfaces.mockReturnValue(machine(["wlan0", `${address}/24`]));

function join(options, adapter = ["wlan0", "192.168.1.23/24"]) {
  vi.useFakeTimers();
  const idle = () => () => {};
  openMdns.mockReset();
  openMdns.mockImplementation((adapter) => ({ adapter, listen: idle, send: vi.fn(), close: vi.fn() }));
  networkInterfaces.mockReturnValue(machine(adapter));
  const [onChange, onWarning] = [vi.fn(), vi.fn()];
  const network = joinNetwork({ port: 4100, mdns: true, onChange, onWarning, ...options });
  vi.advanceTimersByTime(10_000);
  return { network, onChange, onWarning };
}

test.each([{ host: "127.0.0.1" }, { host: "localhost" }, { mdns: false }])("with %o there is no mDNS", (options) => {
  const { network, onWarning } = join(options);
  expect(openMdns).not.toHaveBeenCalled();
  expect(onWarning).not.toHaveBeenCalled();
  expect(network.info().localUrl).toBeNull();
});

test("the address follows the network, and only changes are reported", async () => {
  const { network, onChange } = join({ mdns: false });
  onWifi("10.0.0.5");
  vi.advanceTimersByTime(10_000);
  networkInterfaces.mockImplementation(() => {
    throw new Error("Not permitted");
  });
  vi.advanceTimersByTime(10_000);
  expect(onChange.mock.calls.map(([{ addresses }]) => addresses[0].url)).toEqual([
    "http://10.0.0.5:4100",
    "http://127.0.0.1:4100",
  ]);
  await network.close();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ["a Chromebook", ["eth0", "100.115.92.198/28"], {}, [/Chromebook.*forward the port.*--public-url/]],
  ["WSL", ["eth0", "172.29.20.5/20", "00:15:5d:01:02:03"], {}, [/WSL.*in Windows itself/]],
  ["WSL with mirrored networking", ["eth0", "192.168.1.5/24"], {}, []],
  ["a Chromebook with its address given", ["eth0", "100.115.92.198/28"], { publicUrl: "http://10.0.0.2:4100" }, []],
])("on %s the host is told once if phones cannot reach the address", (_, adapter, options, advice) => {
  const { onWarning } = join({ mdns: false, ...options }, adapter);
  expect(onWarning.mock.calls.flat()).toEqual(advice.map((words) => expect.stringMatching(words)));
});

test("a failed goodbye from the old address neither warns nor takes the new address off the air", () => {
  const { network, onWarning } = join();
  onWifi("10.0.0.5");
  vi.advanceTimersByTime(3000);
  const [[, failOldLink]] = openMdns.mock.calls;
  failOldLink("the system refused multicast with ENETUNREACH");
  expect(network.info().localUrl).toBe("http://snakes.local:4100");
  expect(onWarning).not.toHaveBeenCalled();
});
