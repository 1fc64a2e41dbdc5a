import { serverFixture } from "../socket/fixture.ts";
import { newLesson, pupilOn, pupilsOn } from "./pupils.ts";

/** A server whose clock stands still, with a lesson that `size` pupils have joined. */
export async function classroom(size: number, settings = {}, plan = {}, options = {}) {
  const fixture = await serverFixture(options);
  const teacher = await fixture.operator();
  const lesson = await newLesson(teacher, settings, plan);
  const pupils = await pupilsOn(fixture.join, lesson.code, size);
  const room = {
    ...fixture,
    teacher,
    lesson,
    pupils,
    latecomer: async (name: string) => pupilOn(await fixture.join(), lesson.code, name),
    /** The kinds of seat at each table. */
    kinds: async () => (await lesson.overview()).tables.map(({ seats }) => seats.map(({ kind }) => kind[0]).join("")),
    async restart() {
      await fixture.server.restart();
      Object.assign(teacher, await fixture.operator());
      for (const pupil of pupils) pupil.device = await fixture.join({ token: pupil.device.token });
    },
  };
  return room;
}
