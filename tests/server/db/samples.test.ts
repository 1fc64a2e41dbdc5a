import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { LessonStore } from "../../../server/lesson/lesson-store.ts";
import { isUnderWay } from "../../../shared/room/room.ts";
import { must, refereeOver } from "../../shared/referee/fixture.ts";
import { contentsOf } from "../../support/everything.ts";
import { schoolOver } from "./sample-school.ts";
import { STORES, sqliteMedium } from "./stores.ts";

const NEXT = { lobby: "start", paused: "resume", playing: "roll-for" };

// A sample is never changed or removed: each stands for games that someone has saved.
describe.each(STORES)("the $name store", ({ name, extension, medium: newMedium }) => {
  const samples = readdirSync("tests/fixtures").flatMap(
    (file) => file.match(`^(${name}-\\d+)\\.${extension}$`)?.[1] ?? [],
  );

  test.each(samples)("opens all of %s, and plays each game to its end", async (sample) => {
    const {
      rooms,
      records,
      library = [],
      lessons = [],
      pictures = [],
    } = JSON.parse(readFileSync(`tests/fixtures/${sample}.expected.json`, "utf8"));
    const medium = newMedium(`tests/fixtures/${sample}.${extension}`);
    onTestFinished(medium.close);
    const fixture = refereeOver(medium.open(), 2);

    expect(fixture.store.standings().map(({ key }) => fixture.store.record(key))).toMatchObject(records);
    expect(fixture.store.unfinished("ann")).toHaveLength(rooms.filter(({ view }) => isUnderWay(view)).length);
    expect(fixture.store.unfinished("ben")).toHaveLength(1);
    for (const [owner, item] of library) expect(medium.library().get(owner, item.kind, item.id)).toMatchObject(item);
    for (const { id, data } of pictures) expect(await fixture.store.pictures.get(id)).toBe(data);
    if (lessons.length > 0) {
      const school = schoolOver(fixture);
      await school.lessons.recover();
      const teacher = school.linkAs("ann", true);
      for (const { code, report } of lessons)
        expect(await teacher.must("lesson:report", { code })).toMatchObject(report);
    }
    for (const { code, version, view, moves, questions, cards, bananas } of rooms) {
      const room = fixture.at(code);
      expect(await room.arrive("ann")).toMatchObject({
        version,
        view,
        moves,
        me: { isHost: true, ...(questions && { questions }), ...(cards && { cards, bananas }) },
      });
      for (let now = view; now.phase !== "over"; now = (await room.arrive("ann")).view) {
        if (now.asked) await room.must("ann", { type: "mark", id: now.asked.id, right: [] });
        await room.must("ann", { type: NEXT[now.phase], gameId: now.gameId, rollNo: now.rollNo });
      }
      expect(room.saved().moves.slice(0, moves.length)).toMatchObject(moves);
    }

    const wins = (lines) => lines.reduce((total, line) => total + line.wins, 0);
    expect(wins(medium.open().standings())).toBe(
      wins(records) + rooms.filter(({ view }) => view.phase !== "over" && !view.teams).length,
    );
    expect(medium.warnings).toEqual([]);
  });
});

test("a room, a lesson and a saved file from before a rule or a setting existed get its default", async () => {
  const medium = sqliteMedium("tests/fixtures/sqlite-7.db");
  onTestFinished(medium.close);
  medium.sql(`UPDATE rooms SET room = json_remove(room, '$.settings.rules.bump', '$.settings.match');
    UPDATE lesson_settings SET settings = json_remove(settings, '$.rules.bump', '$.match')`);
  const store = medium.open();
  const lessons = new LessonStore(store);
  const saved = readFileSync("tests/fixtures/everything-1.json", "utf8").replace(/"(bump|match)":\w+,/g, "");
  const file = await contentsOf(Buffer.from(saved));
  for (const { settings } of [
    store.unfinished("ann")[0],
    must(lessons.load(lessons.list()[0].code)),
    file.games[0].room,
    file.lessons[0],
  ]) {
    expect(settings).toMatchObject({ rules: { bump: false }, match: 0 });
  }
});

test.each([
  [1, true],
  [2, false],
])("a released database's match of two wins, left with a score of %i, is a saved game: %s", (score, isSaved) => {
  const medium = sqliteMedium("tests/fixtures/sqlite-7.db");
  onTestFinished(medium.close);
  medium.sql(`UPDATE rooms SET room = json_set(room, '$.settings.match', 2, '$.seats[0].score', ${score})
    WHERE json_extract(room, '$.phase') = 'over' AND creator = 'ann'`);
  const phases = medium
    .open()
    .unfinished("ann")
    .map(({ phase }) => phase);
  expect(phases.includes("over")).toBe(isSaved);
});
