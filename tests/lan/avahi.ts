const BUS = ["env", "DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus"];

/** Avahi, as an mDNS implementation independent of ours, on a message bus of the computer's own. */
export async function startAvahi(computer) {
  await computer
    .start("dbus-daemon", `--config-file=${import.meta.dirname}/bus.conf`, "--print-address")
    .printed("unix:");
  const flags = [`--file=${import.meta.dirname}/avahi.conf`, "--no-drop-root", "--no-chroot", "--no-rlimits"];
  await computer.start(...BUS, "avahi-daemon", ...flags).printed("startup complete");
  return {
    /** Every HTTP service on the network, by name. */
    async browse() {
      const table = await computer.run(...BUS, "avahi-browse", "--parsable", "--resolve", "--terminate", "_http._tcp");
      return table
        .split("\n")
        .map((line) => line.split(";"))
        .filter(([event]) => event === "=")
        .map(([, , , name, , , host, address, port, txt]) => ({
          name: name.replaceAll("\\032", " "),
          host,
          url: `http://${address}:${port}`,
          txt,
        }))
        .sort((a, b) => a.name.localeCompare(b.name));
    },
    watch: () => computer.start(...BUS, "avahi-browse", "--parsable", "_http._tcp"),
    resolve: async (name) => (await computer.run(...BUS, "avahi-resolve", "-4", "--name", name)).trim().split("\t")[1],
    publish: (...args) => computer.start(...BUS, "avahi-publish", ...args),
  };
}
