import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.ts") && !file.includes("node_modules"))
  .map((file) => `tests/${file.replaceAll("\\", "/")}`);

// A file that mocks or stubs with `vi` gets a thread of its own. The rest share processes, which load each module once.
const mocking = files.filter((file) => /\bvi\./.test(readFileSync(file, "utf8")));
const plain = files.filter((file) => !mocking.includes(file));

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "plain", include: plain, isolate: false } },
      { extends: true, test: { name: "mocking", include: mocking, pool: "threads" } },
    ],
    // The slow tests wait on the disk, on timers and on other processes, so there is a worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
    // Node 20 reads these certificates each time it starts, and the tests start it hundreds of times without TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
