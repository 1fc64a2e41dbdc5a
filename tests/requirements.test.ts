import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const rows = readFileSync("docs/requirements.md", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .slice(2);

test("the requirements table names a test in every row, and each of those tests exists", () => {
  expect(rows.length).toBeGreaterThanOrEqual(16);
  for (const row of rows) {
    const named = [...row.matchAll(/`([^`]+)` ("[^"]+)"/g)];
    expect(named, row).not.toEqual([]);
    for (const [, file, opening] of named) {
      const matches = readFileSync(`tests/${file}`, "utf8").split(opening).length - 1;
      expect(matches, `titles in ${file} that begin ${opening}"`).toBe(1);
    }
  }
});
