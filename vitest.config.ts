import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.ts") && !file.includes("node_modules"))
  .map((file) => `tests/${file.replaceAll("\\", "/")}`);

// A file that mocks or stubs with `vi` gets a process of its own. The rest share one, which loads each module once.
const mocking = files.filter((file) => /\bvi\./.test(readFileSync(file, "utf8")));
const plain = files.filter((file) => !mocking.includes(file));

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "plain", include: plain, isolate: false } },
      { extends: true, test: { name: "mocking", include: mocking } },
    ],
    // Most of the slow tests wait on other processes, so even two cores are worth using both of.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
