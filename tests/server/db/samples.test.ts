import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { isUnderWay } from "../../../shared/room/room.ts";
import { refereeOver } from "../../shared/referee/fixture.ts";
import { schoolOver } from "./sample-school.ts";
import { STORES } from "./stores.ts";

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
    } = JSON.parse(readFileSync(`tests/fixtures/${sample}.expected.json`, "utf8"));
    const medium = newMedium(`tests/fixtures/${sample}.${extension}`);
    onTestFinished(medium.close);
    const fixture = refereeOver(medium.open(), 2);

    expect(fixture.store.standings().map(({ key }) => fixture.store.record(key))).toMatchObject(records);
    expect(fixture.store.unfinished("ann")).toHaveLength(rooms.filter(({ view }) => isUnderWay(view)).length);
    expect(fixture.store.unfinished("ben")).toHaveLength(1);
    for (const [owner, item] of library) expect(medium.library().get(owner, item.kind, item.id)).toMatchObject(item);
    if (lessons.length > 0) {
      const school = schoolOver(fixture);
      await school.lessons.recover();
      const teacher = school.linkAs("ann", true);
      for (const { code, report } of lessons)
        expect(await teacher.must("lesson:report", { code })).toMatchObject(report);
    }
    for (const { code, version, view, moves, questions } of rooms) {
      const room = fixture.at(code);
      expect(await room.arrive("ann")).toMatchObject({
        version,
        view,
        moves,
        me: { isHost: true, ...(questions && { questions }) },
      });
      for (let now = view; now.phase !== "over"; now = (await room.arrive("ann")).view) {
        await room.must("ann", { type: NEXT[now.phase], gameId: now.gameId, rollNo: now.rollNo });
      }
      expect(room.saved().moves.slice(0, moves.length)).toMatchObject(moves);
    }

    const wins = (lines) => lines.reduce((total, line) => total + line.wins, 0);
    expect(wins(medium.open().standings())).toBe(
      wins(records) + rooms.filter(({ view }) => view.phase !== "over").length,
    );
    expect(medium.warnings).toEqual([]);
  });
});
