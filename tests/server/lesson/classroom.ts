import { venue } from "../socket/venue.ts";
import { newLesson, pupilOn, pupilsOn } from "./pupils.ts";

/** A server whose clock stands still, with a lesson that `size` pupils have joined. */
export async function classroom(size: number, settings = {}, plan = {}, options = {}) {
  const place = await venue(options);
  const teacher = await place.operator();
  const lesson = await newLesson(teacher, settings, plan);
  const pupils = await pupilsOn(place.join, lesson.code, size);
  const room = {
    ...place,
    teacher,
    lesson,
    pupils,
    latecomer: async (name: string) => pupilOn(await place.join(), lesson.code, name),
    /** The kinds of seat at each table. */
    kinds: async () => (await lesson.overview()).tables.map(({ seats }) => seats.map(({ kind }) => kind[0]).join("")),
    async restart() {
      await place.server.restart();
      Object.assign(teacher, await place.operator());
      for (const pupil of pupils) pupil.device = await place.join({ token: pupil.device.token });
    },
  };
  return room;
}
