import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const rows = readFileSync("docs/requirements.md", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .slice(2);

test("the requirements table names a test in every row, and each of those tests exists", () => {
  expect(rows.length).toBeGreaterThanOrEqual(16);
  for (const row of rows) {
    const named = [...row.matchAll(/`([^`]+)` ("[^"]+")/g)];
    expect(named, row).not.toEqual([]);
    for (const [, file, title] of named) {
      expect(readFileSync(`tests/${file}`, "utf8").includes(title), `${file} has ${title}`).toBe(true);
    }
  }
});
