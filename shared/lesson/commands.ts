import * as z from "zod/mini";
import { Sums } from "../questions/sources.ts";
import { SettingChoices } from "../room/settings.ts";

export const MOST_PUPILS = 120;
export const MOST_MINUTES = 240;

export const LessonPlan = z.object({
  requestId: z.string().check(z.minLength(1), z.maxLength(128)),
  settings: z.optional(SettingChoices),
  minutes: z.number().check(z.gt(0), z.lte(MOST_MINUTES)),
  /** A class list, for pupils to tap their names on. */
  names: z.optional(z.array(z.string()).check(z.maxLength(MOST_PUPILS))),
  /** One of the library's class lists, in place of `names`. The lesson is then that class's. */
  classId: z.optional(z.string().check(z.maxLength(64))),
  setId: z.optional(z.string().check(z.maxLength(64))),
  practises: z.optional(z.string().check(z.maxLength(32))),
});
export type LessonPlan = z.infer<typeof LessonPlan>;

const pupil = z.string();

export const LessonCommand = z.discriminatedUnion("type", [
  /** `readmit` lets the devices of removed pupils join again. */
  z.object({ type: z.enum(["start", "pause", "resume", "finish", "readmit"]) }),
  z.object({ type: z.literal("delete") }),
  z.object({ type: z.literal("remove"), pupil }),
  z.object({ type: z.literal("remove-absent"), name: z.string() }),
  z.object({ type: z.literal("rename"), pupil, name: z.string() }),
  /** Without a topic, the pupil has the lesson's own questions again. */
  z.object({ type: z.literal("set-topic"), pupil, topic: z.optional(z.nullable(Sums)) }),
  /** The next device to join under a released pupil's name becomes that pupil. */
  z.object({ type: z.literal("release"), pupil, released: z.boolean() }),
  /** The two are one child, who goes on as `into` on the device of `pupil`, with the answers of both. */
  z.object({ type: z.literal("merge"), pupil, into: pupil }),
]);
export type LessonCommand = z.infer<typeof LessonCommand>;
