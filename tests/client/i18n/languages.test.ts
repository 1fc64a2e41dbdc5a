import { describe, expect, test, vi } from "vitest";
import { readBoard } from "../../../shared/files/board/read.ts";
import { TABLE_ANIMALS } from "../../../shared/lesson/table-animals.ts";

vi.stubGlobal("addEventListener", () => {});
const { LANGUAGES } = await import("../../../client/i18n/i18n.ts");

const FILES = Object.entries(import.meta.glob("../../../client/i18n/*/*.ts", { eager: true }));
const filesOf = (code) => FILES.filter(([path]) => path.includes(`/i18n/${code}/`));
const areasOf = (code) => filesOf(code).map(([, area]) => area);
/** Every phrase, whether it loads at the start or with its screen. */
const ALL = Object.fromEntries(Object.keys(LANGUAGES).map((code) => [code, Object.assign({}, ...areasOf(code))]));
const { en, es, hi, ur } = ALL;

const ARGUMENTS = [701, 702, 703, 704];
const TAKES_A_JUMP = /^editor\.(snake|ladder|removed)$/;
const ALIKE_IN_SPANISH = [
  "characters.robot",
  "setup.paces.normal",
  "setup.seconds",
  "together.deny",
  "importing.encodings.utf-8",
  "importing.encodings.utf-16le",
  "importing.encodings.utf-16be",
  "importing.tab",
];
/** What a keyboard or a computer's own settings call things, other programs' names, and the letters of options. */
const NAMES =
  /Allow an app|Windows Security|System Settings|firewall-cmd|Node\.js|\b(Enter|Delete|Escape|Firewall|Network|Options|Private|node|ufw|CSV|QR|VPN|kB|MB|xlsx|Mac|Kahoot|Blooket|Gimkit|Quizizz|Quizlet|Anki|Aiken|[ABC])\b/g;

function phrases(words, path = []) {
  if (typeof words !== "object") return [[path.join("."), words]];
  return Object.entries(words).flatMap(([key, value]) => phrases(value, [...path, key]));
}

function say(path, phrase, values = ARGUMENTS) {
  if (typeof phrase === "string") return phrase;
  return TAKES_A_JUMP.test(path) ? phrase(values) : phrase(...values);
}

const english = new Map(phrases(en));
const hasLetters = (text) => /\p{L}/u.test(text);
const pathsWhere = (words, isSo) =>
  phrases(words)
    .filter(([path, phrase]) => isSo(say(path, phrase), path, phrase))
    .map(([path]) => path);

describe.each(Object.entries(ALL))("%s", (code, words) => {
  test("it has each file that English has, with the same groups of phrases", () => {
    const groups = ([path, area]) => [path.split("/").pop(), Object.keys(area).sort()];
    expect(filesOf(code).map(groups)).toEqual(filesOf("en").map(groups));
  });

  test("every table has an animal", () => {
    expect(words.tables.animals.split(/[,،]/)).toHaveLength(TABLE_ANIMALS.length);
  });

  test("no phrase is empty", () => {
    expect(pathsWhere(words, (text) => text.trim() === "")).toEqual([]);
  });

  test("every phrase uses all that it is given", () => {
    const ignoresOne = (text, path, phrase) => {
      const count = TAKES_A_JUMP.test(path) ? 2 : english.get(path).length;
      const without = (index) => say(path, phrase, ARGUMENTS.with(index, 0));
      return typeof phrase === "function" && ARGUMENTS.slice(0, count).some((_, index) => without(index) === text);
    };
    expect(pathsWhere(words, ignoresOne)).toEqual([]);
  });

  test("digits are Western, as on the board", () => {
    expect(pathsWhere(words, (text) => /(?![0-9])\p{Nd}/u.test(text))).toEqual([]);
  });

  test("the editor's example can be imported as it stands", () => {
    expect(JSON.stringify(readBoard(words.editor.example, "Example"))).toContain(
      '"snakes":[[16,6],[47,26]],"ladders":[[4,14],[9,31]]',
    );
  });
});

test("no two areas have a group of the same name, which would hide one of them", () => {
  expect(areasOf("en").flatMap(Object.keys).sort()).toEqual(Object.keys(en).sort());
});

test("no Spanish phrase is left in English", () => {
  const alike = pathsWhere(es, (text, path) => hasLetters(text) && text === say(path, english.get(path)));
  expect(alike.sort()).toEqual(ALIKE_IN_SPANISH.toSorted());
});

test.each([
  ["Hindi", hi, /\p{Script=Devanagari}/gu],
  ["Urdu", ur, /\p{Script=Arabic}/gu],
])("%s is written in its own script alone", (_, words, script) => {
  expect(pathsWhere(words, (text) => hasLetters(text.replace(NAMES, "").replace(script, "")))).toEqual([]);
});

test("Urdu has its own punctuation, and its ranges are kept left to right", () => {
  // That example is a file, whose columns a semicolon separates.
  expect(pathsWhere(ur, (text) => /[,.?;]/.test(text.replace(NAMES, "")))).toEqual(["importing.example"]);
  expect(pathsWhere(ur, (text) => /\d[-×]\d/.test(text.replace(/\u2066.*?\u2069/g, "")))).toEqual([]);
});
