// Loaded into every server before its own code, so that all are measured the same way.
import { subscribe } from "node:diagnostics_channel";

const wires = [];
subscribe("net.server.socket", ({ socket }) => wires.push(socket));

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const bytesSent = wires.reduce((total, wire) => total + wire.bytesWritten, 0);
  process.send({ cpuMicros: userCPUTime + systemCPUTime, peakMiB: maxRSS / 1024, bytesSent });
});
process.on("disconnect", () => process.exit());
