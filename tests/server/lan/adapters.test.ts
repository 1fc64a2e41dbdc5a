import { describe, expect, test } from "vitest";
import { rankAdapters } from "../../../server/lan/adapters.ts";
import { machine } from "./machine.ts";

const order = (...rows) => rankAdapters(machine(...rows)).map(({ name }) => name);
const NO_MAC = "00:00:00:00:00:00";

describe("the real adapter leads, and the others are still listed", () => {
  test("on Linux with Docker, libvirt and two VPNs", () => {
    expect(
      order(
        ["docker0", "172.17.0.1/16", "02:42:11:22:33:44"],
        ["tun0", "10.8.0.6/24", NO_MAC],
        ["tailscale0", "100.101.5.9/32", NO_MAC],
        ["virbr0", "192.168.122.1/24", "52:54:00:aa:bb:cc"],
        ["br-3fa9c1d2e4b5", "172.18.0.1/16", "6e:10:22:33:44:55"],
        ["enp3s0", "192.168.1.30/24"],
        ["wlp2s0", "192.168.1.23/24"],
      ),
    ).toEqual(["wlp2s0", "enp3s0", "br-3fa9c1d2e4b5", "docker0", "virbr0", "tun0", "tailscale0"]);
  });

  test("on macOS with a VPN, a virtual machine and a tethered phone", () => {
    expect(
      order(
        ["utun4", "10.20.0.7/32", NO_MAC],
        ["bridge100", "192.168.64.1/24"],
        ["en8", "169.254.80.2/16"],
        ["en10", "192.168.0.40/24"],
        ["en0", "192.168.0.12/24"],
      ),
    ).toEqual(["en0", "en10", "bridge100", "utun4", "en8"]);
  });

  test("on Windows with WSL, and VirtualBox and a VPN that both call themselves Ethernet", () => {
    expect(
      order(
        ["vEthernet (WSL (Hyper-V firewall))", "172.29.16.1/20", "00:15:5d:01:02:03"],
        ["Ethernet 2", "192.168.56.1/24", "0a:00:27:00:00:0c"],
        ["Ethernet 3", "10.50.1.8/24", "00:05:9a:3c:7a:00"],
        ["Local Area Connection* 2", "192.168.49.1/24"],
        ["Ethernet 4", "10.0.0.15/24"],
        ["WLAN", "192.168.178.20/24"],
      ),
    ).toEqual([
      "WLAN",
      "Ethernet 4",
      "Local Area Connection* 2",
      "Ethernet 2",
      "vEthernet (WSL (Hyper-V firewall))",
      "Ethernet 3",
    ]);
  });

  test.each([
    ["Wi-Fi in Docker's range", ["Wi-Fi", "172.17.4.20/16"]],
    ["Wi-Fi in a carrier's shared range", ["wlan0", "100.70.1.20/16"]],
    ["a school with public addresses", ["eth0", "198.51.100.20/24"]],
    ["an adapter named in another language", ["イーサネット", "192.168.11.4/24"]],
    ["a Hyper-V switch on the real adapter", ["vEthernet (External)", "192.168.1.9/24"]],
    ["a bridge over the real adapter", ["br0", "192.168.1.9/24"]],
    ["a virtual machine's own way out", ["enp0s3", "192.168.1.9/24", "08:00:27:01:02:03"]],
  ])("with %s", (_, real) => {
    const others = [
      ["docker0", "172.18.0.1/16"],
      ["VMware Network Adapter VMnet8", "192.168.80.1/24", "00:50:56:c0:00:08"],
      ["Office", "10.9.0.2/24", NO_MAC],
      ["Mesh", "100.90.0.2/10"],
    ];
    expect(order(...others, real)[0]).toBe(real[0]);
  });
});

test.each([
  ["Local Area Connection* 2", "192.168.137.1/24", true],
  ["LAN-Verbindung* 10", "192.168.137.1/24", true],
  ["bridge100", "192.168.2.1/24", true],
  ["vEthernet (Internal)", "192.168.137.1/24", false],
  ["bridge100", "192.168.64.1/24", false],
])("the laptop's own hotspot comes before its uplink: %s at %s is one: %s", (name, cidr, leads) => {
  expect(order(["Wi-Fi", "10.0.0.8/24"], [name, cidr])[0]).toBe(leads ? name : "Wi-Fi");
});

test("Wi-Fi that got no address from the router comes after a working cable", () => {
  expect(order(["Wi-Fi", "169.254.3.4/16"], ["Ethernet", "192.168.1.5/24"])).toEqual(["Ethernet", "Wi-Fi"]);
});

test("loopback and IPv6 addresses are left out", () => {
  expect(order(["eth0", "fe80::1/64"])).toEqual([]);
});
