import { openLessonSession } from "../../../server/lesson/lesson-session.ts";
import { Lessons } from "../../../server/lesson/lessons.ts";
import { LAST_ROUND_MS } from "../../../server/lesson/live-lesson.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { everythingHandlers } from "../../../shared/protocol/everything/handlers.ts";
import { libraryHandlers } from "../../../shared/protocol/library.ts";
import { pictureHandlers } from "../../../shared/protocol/pictures.ts";
import { openSession } from "../../../shared/protocol/session.ts";
import { Referee } from "../../../shared/referee/referee.ts";
import { must } from "../../shared/referee/fixture.ts";

/** A server's lessons and requests over a fixture's store, with no sockets. */
export function schoolOver({ store, clock, die, errors }) {
  const deps = { clock, random: seededRandom(3), onError: (error) => errors.push(error) };
  const referee = new Referee({
    ...deps,
    store,
    rollDie: die.roll,
    onChange: (live, change) => lessons.onRoomChange(live, change),
  });
  const lessons = new Lessons(store, { ...deps, referee });

  function linkAs(device: string, isOperator = false) {
    const actor = { device, isOperator };
    const handlers = {
      ...openSession(referee, actor, () => {}).handlers,
      ...openLessonSession(lessons, actor, () => {}).handlers,
      ...libraryHandlers(store.library, actor, () => {}),
      ...pictureHandlers(store.pictures),
      ...everythingHandlers(referee, actor, lessons),
    };
    const request = async (name, ask) => handlers[name](ask);
    return { request, must: async (name, ask) => must(await request(name, ask)) };
  }

  /** Two pupils answer a question each. */
  async function teach(questions, { finish, classId }) {
    const teacher = linkAs("ann", true);
    const plan = { requestId: `lesson-${finish}`, settings: { questions }, minutes: 20, classId };
    const { code } = await teacher.must("lesson:create", plan);
    const pupils = [linkAs("sam"), linkAs("kim")];
    for (const [index, pupil] of pupils.entries())
      await pupil.must("lesson:join", { code, name: ["Sam", "Kim"][index] });
    await teacher.must("lesson:command", { code, command: { type: "start" } });
    for (const [index, pupil] of pupils.entries()) {
      const { room } = await pupil.must("lesson:watch", { code });
      const [{ id, options }] = (await pupil.must("room:watch", { code: room })).me.questions;
      await pupil.must("room:command", { code: room, command: { type: "answer", id, text: options[index] } });
      await pupil.must("room:unwatch", { code: room });
    }
    await teacher.must("lesson:command", { code, command: { type: finish ? "finish" : "pause" } });
    await clock.advance(LAST_ROUND_MS);
    return { code, report: await teacher.must("lesson:report", { code }) };
  }

  return { lessons, linkAs, teach };
}
