import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { saveEverything } from "../../../../shared/protocol/everything/save.ts";
import { inPieces } from "../../../../shared/protocol/pieces.ts";
import { fillWithLessons } from "../../../bench/school-years.ts";
import { serverFixture, setOf, times } from "../../../server/socket/fixture.ts";
import { contentsOf, loadFile, savedBytes } from "../../../support/everything.ts";
import { must } from "../../referee/fixture.ts";
import { singleFile } from "./backends.ts";

/** A server with some finished lessons, and its teacher's page. `carried` counts the characters sent both ways. */
async function school(lessons = 0) {
  const fixture = await serverFixture();
  await fixture.server.stop();
  const made = await fillWithLessons(fixture.server.dataDir, { lessons, pupils: 2, answers: 2 });
  await fixture.server.restart();
  const device = await fixture.join({ operator: fixture.server.running.operatorKey, pieces: true });
  const page = { ...fixture, ...device, made, carried: 0 };
  page.request = inPieces(async (name, ask) => {
    const answer = await device.ask(name, ask);
    page.carried += JSON.stringify([ask, answer]).length;
    return answer;
  });
  return page;
}

test("the set of many lessons is in the file once, and travels once each way", async () => {
  const [here, there] = [await school(20), await school()];
  const bytes = await savedBytes(here);
  expect(Object.values(unzipSync(bytes)).filter((entry) => strFromU8(entry).includes("right 499"))).toHaveLength(1);
  expect(must(await loadFile(there, bytes)).added.lessons).toBe(20);
  expect(Math.max(here.carried, there.carried)).toBeLessThan(400_000);
});

test("a lesson of 960 answers to long passages loads from its JSON file of over 8 MiB, and saves again", async () => {
  const [here, there] = [await school(1), await school()];
  const file = await contentsOf(await savedBytes(here));
  const [kept] = file.lessons;
  kept.settings.questions = setOf(5);
  for (const [number, item] of kept.settings.questions.items.entries()) item.prompt = `${number}`.padEnd(3100, "क");
  kept.answers = times(960, (number) => {
    const { prompt, right } = kept.settings.questions.items[number % 5];
    return { pupil: kept.lesson.pupils[0].id, prompt, answer: right[0], given: right[0], right: true };
  });
  expect(Buffer.byteLength(JSON.stringify(file))).toBeGreaterThan(8 * 1024 ** 2);
  expect(must(await loadFile(there, file)).added.lessons).toBe(1);
  expect((await contentsOf(await savedBytes(there))).lessons[0].answers).toHaveLength(960);
}, 60_000);

test("two lessons of one millisecond are both loaded, once", async () => {
  const [here, there] = [await school(2), await school()];
  const file = await contentsOf(await savedBytes(here));
  for (const { lesson } of file.lessons) lesson.createdAt = 5;
  for (const lessons of [2, 0]) expect(must(await loadFile(there, file)).added).toMatchObject({ lessons });
});

test("a damaged lesson is listed, named by Save, and can be deleted", async () => {
  const here = await school(2);
  const [{ code, createdAt }, sound] = here.made;
  here.server.running.referee.store.database.run(
    "UPDATE lessons SET lesson = replace(lesson, '{', '') WHERE code = ?",
    code,
  );
  const listed = async () => must(await here.request("lesson:list", {}));
  expect(await listed()).toMatchObject([{ code: sound.code }, { code, createdAt, damaged: true }]);
  expect(must(await saveEverything(here))).toMatchObject({
    counts: { lessons: 1 },
    leftOut: [{ what: "lessons", name: code }],
  });
  await here.must("lesson:command", { code, command: { type: "delete" } });
  expect(await listed()).toMatchObject([{ code: sound.code }]);
  expect(here.stored()).not.toContain("Pupil 0-");
});

test("Save names what Load would refuse, and its file still loads", async () => {
  const here = await school(1);
  await here.must("library:put", { kind: "set", id: "quiz", changedAt: 9e15, value: setOf(1) });
  const { chunks, leftOut } = must(await saveEverything(here));
  expect(leftOut).toEqual([{ what: "set", name: "Quiz" }]);
  expect(await contentsOf(Buffer.concat(chunks))).toMatchObject({ library: [], lessons: [{}] });
});

test("Load names a lesson whose names or marks differ in the file, and keeps the one here", async () => {
  const here = await school(3);
  const [file, before] = [await contentsOf(await savedBytes(here)), await contentsOf(await savedBytes(here))];
  expect(must(await loadFile(here, file)).differing).toEqual([]);
  file.lessons[0].lesson.pupils[0].name = "Renamed";
  file.lessons[1].answers.pop();
  file.lessons[1].lesson.class = { id: "owls", name: "Owls" };
  const differing = [[], ["Owls"]].map((names, at) => ({
    what: "lessons",
    names,
    at: file.lessons[at].lesson.createdAt,
  }));
  expect(must(await loadFile(here, file))).toMatchObject({ added: { lessons: 0 }, differing });
  expect((await contentsOf(await savedBytes(here))).lessons).toEqual(before.lessons);
});

test("Save names a damaged board or class list, which can then be deleted, on a server and in a browser", async () => {
  const [here, browser] = [await school(), singleFile()];
  const attic = { name: "Attic", size: 5, snakes: [], ladders: [] };
  await here.must("library:put", { kind: "board", id: "a", changedAt: 1, value: attic });
  await here.must("library:put", { kind: "class", id: "b", changedAt: 1, value: { name: "3A", names: ["Ann"] } });
  here.server.running.referee.store.database.run("UPDATE library SET summary = replace(summary, '}', ''), value = ''");
  browser.storage.setItem("snakes:board:a", '{"format":1,"board":{"name":"Attic","si');
  const board = { what: "board", name: "Attic", id: "a" };
  expect(must(await saveEverything(here)).leftOut).toEqual([board, { what: "class", name: "3A", id: "b" }]);
  expect(must(await saveEverything(browser)).leftOut).toEqual([board]);
  for (const link of [here, browser]) {
    for (const { what, id } of must(await saveEverything(link)).leftOut)
      must(await link.request("library:delete", { kind: what, id }));
    expect(must(await saveEverything(link)).leftOut).toEqual([]);
  }
  expect(here.stored()).not.toContain('"Ann"');
});
