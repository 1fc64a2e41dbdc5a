const netmask = (prefix) =>
  [0, 8, 16, 24].map((bit) => 256 - 2 ** Math.min(8, Math.max(0, bit + 8 - prefix))).join(".");

/** What os.networkInterfaces() gives on a machine with loopback and these `[name, cidr, mac?]` adapters. */
export function machine(...rows) {
  return Object.fromEntries(
    [["lo", "127.0.0.1/8"], ...rows].map(([name, cidr, mac = "a4:83:e7:12:34:56"]) => {
      const [address, prefix] = cidr.split("/");
      const family = address.includes(":") ? "IPv6" : "IPv4";
      return [name, [{ address, cidr, mac, family, netmask: netmask(Number(prefix)), internal: name === "lo" }]];
    }),
  );
}
