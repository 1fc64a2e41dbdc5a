import * as z from "zod/mini";
import { LessonCommand, LessonPlan } from "../lesson/commands.ts";
import { LessonSummary, LessonUpdate, Overview, Progress, Report } from "../lesson/views.ts";
import { EntryId } from "../library/kinds.ts";
import { Item } from "../questions/sources.ts";
import { Code } from "../room/codes.ts";
import { REASONS } from "../room/result.ts";
import { Settings } from "../room/settings.ts";

const Nothing = z.object({});
const InLesson = z.object({ code: Code });

export const LESSON_REQUESTS = {
  "lesson:names": { ask: InLesson, reply: z.object({ names: z.array(z.string()) }) },
  "lesson:join": {
    ask: z.extend(InLesson, { name: z.optional(z.string()), another: z.optional(z.boolean()) }),
    reply: z.object({ pupil: z.string() }),
  },
  "lesson:leave": { ask: z.extend(InLesson, { pupil: z.string() }), reply: Nothing },
  "lesson:done": { ask: InLesson, reply: Nothing },
  "lesson:watch": { ask: InLesson, reply: LessonUpdate },
  "lesson:unwatch": { ask: InLesson, reply: Nothing },
  // The rest are the operator's.
  "lesson:create": { ask: LessonPlan, reply: InLesson },
  "lesson:command": { ask: z.extend(InLesson, { command: LessonCommand }), reply: Nothing },
  "lesson:oversee": { ask: InLesson, reply: Overview },
  "lesson:report": { ask: InLesson, reply: Report },
  "lesson:missed": {
    ask: InLesson,
    reply: z.object({ items: z.array(Item), settings: z.partial(Settings, { questions: true }) }),
  },
  "lesson:list": { ask: Nothing, reply: z.array(LessonSummary) },
  "class:progress": { ask: z.object({ id: EntryId }), reply: Progress },
  "class:erase": { ask: z.object({ id: EntryId, child: z.string() }), reply: Nothing },
};

export const LESSON_EVENTS = {
  "lesson:update": LessonUpdate,
  "lesson:overview": Overview,
  "lesson:gone": z.extend(InLesson, { reason: z.enum(REASONS) }),
};
