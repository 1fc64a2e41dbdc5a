// The test pages are the game's own pages, built with the same configuration from the entries in pages/.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const TEST_PAGES = resolve(".test-pages");

const ENTRIES = resolve("tests/e2e/support/pages");
const STAMP = join(TEST_PAGES, "built-from");

function fingerprint() {
  const entries = readdirSync(ENTRIES).map((name) => join(ENTRIES, name));
  const hash = createHash("sha256");
  for (const file of ["dist/snakes-and-ladders.html", "dist/client/index.html", "tests/support/dice.ts", ...entries]) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Builds them again only when `dist/` or an entry has changed. */
export default async function buildTestPages() {
  const wanted = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted) return;

  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  for (const [mode, outDir] of [
    ["standalone", TEST_PAGES],
    ["hosted", join(TEST_PAGES, "client")],
  ]) {
    const alias = [
      { find: new RegExp(`^\\.?/app/${mode}\\.tsx$`), replacement: join(ENTRIES, `${mode}.ts`) },
      { find: /^.*\/referee\/clock\.ts$/, replacement: join(ENTRIES, "clock.ts") },
    ];
    await build({ mode, logLevel: "warn", resolve: { alias }, build: { outDir } });
  }
  writeFileSync(STAMP, wanted);
}
