import assert from "node:assert/strict";
import { startPlayer } from "./player.ts";

/** A teacher and up to six pupils, some of whom come late. `settings` are the tables'. */
export function startLesson(world, settings) {
  const { timeline, ledger } = world;
  const plan = { requestId: "lesson", settings, minutes: timeline.oneOf([0.5, 1]) };
  /** By device, the pupil that the server said it is. */
  const joined = new Map<string, string>();
  let code: string;

  async function teach(request) {
    if (!code) {
      code = (await request("lesson:create", plan)).value?.code ?? code;
      return;
    }
    const { phase, pupils } = (await request("lesson:oversee", { code })).value ?? {};
    const interrupts = phase === "playing" && timeline.strikes("interruptions", 5);
    const type = interrupts ? "pause" : { gathering: pupils?.length > 0 && "start", paused: "resume" }[phase];
    if (type) await request("lesson:command", { code, command: { type } });
  }

  const attend = (name: string, table) => async (request) => {
    if (!code) return;
    if (!joined.has(name)) {
      const answer = await request("lesson:join", { code, name });
      if (answer.ok) joined.set(name, answer.value.pupil);
      return;
    }
    if (!table.code) table.code = (await request("lesson:watch", { code })).value?.room ?? table.code;
  };

  const pupils = Array.from({ length: 1 + timeline.random(6) }, (_, index) => {
    const [name, table] = [`pupil ${index}`, {}];
    return startPlayer(world, name, table, "pupil", attend(name, table));
  });
  const kept = () => world.machine.lessons.store.load(code).value;
  return {
    people: [startPlayer(world, "teacher", {}, "watcher", teach), ...pupils],
    isOver: () => code !== undefined && kept().lesson.phase === "over",
    /** Everyone who was let in is in it once, and the report has each marked answer once. */
    check() {
      const { lesson, answers } = kept();
      assert.equal(world.machine.lessons.store.list().length, 1, "A repeated request made another lesson.");
      for (const [device, id] of joined) {
        assert.deepEqual(
          lesson.pupils.flatMap((pupil) => (pupil.device === device ? pupil.id : [])),
          [id],
        );
      }
      for (const { id } of lesson.pupils) {
        const marks = (all) => all.flatMap(({ pupil, right }) => (pupil === id ? right : []));
        assert.deepEqual(marks(answers), marks(ledger.lessonAnswers));
      }
      assert.equal(lesson.games, ledger.lessonGames);
      for (const _ of answers) timeline.count("answers in lessons");
    },
  };
}
