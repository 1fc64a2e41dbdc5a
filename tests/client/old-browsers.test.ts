import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT } from "../support/server.ts";

const ASSETS = join(BUILT, "client", "assets");
const built = (ending: string, except?: string) =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(ending) && !(except && name.startsWith(except)))
    .map((name) => readFileSync(join(ASSETS, name), "utf8"))
    .join("\n");
const found = (text: string, patterns: RegExp[]) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);

// The build lowers syntax, but neither adds a missing function nor rewrites most of what Safari 14 would drop.
test("the built styles hold nothing that Safari 14 is known to ignore", () => {
  const styles = built(".css");
  expect(styles).toContain("display:grid");
  expect(styles).toContain("-webkit-user-select:none");
  expect(
    found(styles, [
      /[{;](inset|aspect-ratio|translate|rotate|scale|(inset|margin|padding)-(inline|block)):/,
      /overflow-wrap:anywhere|overflow(-[xy])?:clip|scroll-padding-(block|inline)/,
      /:has\(|@container|@layer|color-mix\(/,
      /\{(?=[^}]*display:(inline-)?flex)(?=([^}]*;)?(row-|column-)?gap:)[^}]*/,
      /summary\{[^}]*display:(flex|grid)/,
    ]),
  ).toEqual([]);
});

test("a hidden radio button or checkbox shows its focus without :focus-visible", () => {
  expect(built(".css")).toMatch(/}input:focus\+\.option-face,input:focus~\.switch-track\{outline:3px/);
});

test("the built scripts call nothing that Safari 14 or Chrome 90 is known to lack", () => {
  const scripts = built(".js");
  expect(scripts).toContain(".flatMap(");
  expect(
    found(scripts, [
      /(?<!\.)\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|randomUUID|requestSubmit|showModal)\(/,
      /Object\.(hasOwn|groupBy)\b|structuredClone|requestIdleCallback|Promise\.withResolvers|Intl\.ListFormat/,
    ]),
  ).toEqual([]);
  // The workbook library has a lookbehind, so it runs in workers whose failure the page explains.
  expect(found(built(".js", "workbook.worker"), [/\(\?<[=!]/])).toEqual([]);
});
