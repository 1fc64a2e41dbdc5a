import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { deleteAnswers, readAnswers, writeAnswer } from "../../../server/db/answer-rows.ts";
import { seededRandom, shuffled } from "../../../shared/game/random.ts";
import { sqliteMedium } from "./stores.ts";

// With these seeds, unpadded rows leave a copy behind as SQLite moves them, in spite of `secure_delete`.
test.each([2, 5, 8])(
  "of 200 class lists that grow and shrink, the deleted half leaves no name (seed %i)",
  async (seed) => {
    const medium = sqliteMedium();
    onTestFinished(medium.close);
    const { library } = medium.open();
    const random = seededRandom(seed);
    const ids = Array.from({ length: 200 }, (_, index) => `list${index}`);
    const nameIn = (id) => `Child of ${id}.`;
    const edits = ids.flatMap((_, newest) => Array.from({ length: 8 }, () => ids[Math.max(0, newest - random(8))]));
    await Promise.all(
      edits.map((id, changedAt) => {
        const names = Array(1 + random(30)).fill(nameIn(id));
        return library.put("teacher", { kind: "class", id, changedAt, value: { name: "3A", names } });
      }),
    );
    const deleted = ids.filter((id, index) => index % 2 && edits.includes(id));
    const left = (file = readFileSync(medium.file)) => deleted.filter((id) => file.includes(nameIn(id)));
    expect(left()).toEqual(deleted);
    await Promise.all(deleted.map((id) => library.delete("teacher", "class", id)));
    expect(left()).toEqual([]);
  },
);

const player = (name) => ({ key: `name:${name}`, name, named: true, character: "elephant", computer: false });
const resultOf = (names, at) => {
  const board = { id: "b", name: "B" };
  return { format: 1, gameId: `game${at}`, at, board, players: names.map(player), winner: 0, rolls: 9 };
};

// Each deletion makes results grow or shrink, and so move. With this seed, that leaves copies of two names.
test("players who are deleted one after another leave no name in the results", async () => {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  const store = medium.open();
  const random = seededRandom(3);
  const letter = String.fromCharCode;
  const names = Array.from({ length: 24 }, (_, at) =>
    at % 2 ? letter(0x915 + at).repeat(32) : `q${letter(97 + at)}q`,
  );
  const someOf = (first) => names.slice(first, first + 2 + random(3));
  await store.addResults(Array.from({ length: 300 }, (_, at) => resultOf(someOf(random(21)), at)));
  for (const name of names) {
    const isStored = () => readFileSync(medium.file).includes(`"${name}"`);
    expect(isStored()).toBe(true);
    await store.forget(`name:${name}`);
    expect(isStored(), name).toBe(false);
  }
  expect(store.results(0, 1000).results).toHaveLength(300);
});

// With this seed, one name stays behind unless the records are written afresh.
test("of 400 players with records, the deleted half leaves no name", { timeout: 60_000 }, async () => {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  const store = medium.open();
  const random = seededRandom(1);
  const names = Array.from({ length: 400 }, (_, index) => `child ${index} of many`);
  const player = (name) => ({ key: `name:${name}`, name, named: true, character: "fox", computer: false });
  const results = Array.from({ length: 400 }, (_, at) => {
    const first = (at * 11) % 399;
    const players = names.slice(first, first + 2 + random(3)).map(player);
    return {
      format: 1,
      gameId: `game${at}`,
      at,
      board: { id: "b", name: "B" },
      players,
      winner: 0,
      rolls: 9,
      deficit: 0,
    };
  });
  for (let at = 0; at < results.length; at += 100) await store.addResults(results.slice(at, at + 100));
  const deleted = names.filter((_, index) => index % 2);
  const left = (file = readFileSync(medium.file)) => deleted.filter((name) => file.includes(name));
  expect(left()).toEqual(deleted);
  await Promise.all(deleted.map((name) => store.forget(`name:${name}`)));
  expect(store.standings()).toHaveLength(200);
  expect(left()).toEqual([]);
});

// With this seed, a plain DELETE leaves copies of two pupils' words.
test("pupils who are erased one after another leave no typed answer, and change nobody else's", async () => {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  const { database, writes } = medium.open();
  const random = seededRandom(7);
  const pupils = ["ann", "ben", "cyd", "dee"];
  const codes = Array.from({ length: 20 }, (_, at) => `L${at}`);
  await writes.add(() => {
    for (const code of codes) {
      for (let item = 100 + random(400); item > 0; item--) {
        const pupil = pupils[random(4)];
        writeAnswer(database, code, { pupil, item, given: `${code} ${pupil}${"x".repeat(random(30))}`, right: false });
      }
    }
  });
  const all = () => codes.flatMap((code) => readAnswers(database, code));
  const before = all();
  for (const [at, pupil] of pupils.entries()) {
    const staying = pupils.slice(at + 1);
    for (const code of shuffled(codes, random)) {
      await writes.add(() => deleteAnswers(database, code, staying));
      expect(readFileSync(medium.file).includes(`${code} ${pupil}`), `${code} ${pupil}`).toBe(false);
    }
    expect(all()).toEqual(before.filter((answer) => staying.includes(answer.pupil)));
  }
});

test("names that a release stored are padded as its file is opened", () => {
  const medium = sqliteMedium("tests/fixtures/sqlite-7.db");
  onTestFinished(medium.close);
  medium.open();
  const named = ["room FROM rooms", "lesson FROM lessons", "summary FROM library WHERE kind = 'class'"];
  for (const rows of named)
    expect(medium.rows(`SELECT DISTINCT 4096 < instr(${rows.replace(" ", ", '{') AS padded ")}`)).toEqual([
      { padded: 1 },
    ]);
});
