import { newLesson, pupilOn } from "./pupils.ts";

/** One whole lesson of a class. `marks` has those who come, each with "y" for a right answer and "n" for a wrong one. */
export async function teach(teacher, join, classId: string, marks: Record<string, string>, settings = {}, levels = {}) {
  const { setId, ...chosen } = settings;
  const lesson = await newLesson(teacher, chosen, { classId, setId });
  const pupils = {};
  for (const name of Object.keys(marks)) pupils[name] = await pupilOn(await join(), lesson.code, name);
  for (const [name, topic] of Object.entries(levels)) await lesson.send("set-topic", { pupil: pupils[name].id, topic });
  await lesson.send("start");
  for (const [name, pupil] of Object.entries(pupils)) for (const mark of marks[name]) await pupil.answer(mark === "y");
  await lesson.send("finish");
  for (const { device } of Object.values(pupils)) device.close();
  return { ...lesson, pupils };
}
