import * as z from "zod/mini";
import { Board } from "../game/board.ts";
import { Count, Game } from "../game/game.ts";
import { Picture, SourceSummary, Sums } from "../questions/sources.ts";
import { Animal } from "../room/looks.ts";
import { SeatView } from "../room/view.ts";

export const LessonPhase = z.enum(["gathering", "playing", "paused", "over"]);
export type LessonPhase = z.infer<typeof LessonPhase>;

/** `named` is false for a pupil who typed nothing, and so is called after their character. */
export const Identity = z.object({ id: z.string(), name: z.string(), named: z.boolean(), character: Animal });
export type Identity = z.infer<typeof Identity>;

const Score = z.object({ answered: Count, right: Count });
export type Score = z.infer<typeof Score>;

/** How long a finished lesson shows its pupils their names and scores. The next class may have the same devices. */
export const FAREWELL_MS = 3 * 60_000;

/** All that a device is told of the lesson. `room` is its table. `pupil` is its first, whose score comes at the end. */
export const LessonUpdate = z.object({
  code: z.string(),
  phase: LessonPhase,
  room: z.nullable(z.string()),
  pupil: z.optional(Identity),
  pupils: z.array(z.extend(Identity, { hasAnswered: z.boolean() })),
  /** While the class gathers, the ids of the pictures that it will need first. */
  pictures: z.optional(z.array(z.string())),
  scores: z.optional(z.object({ own: Score, classRight: Count })),
});
export type LessonUpdate = z.infer<typeof LessonUpdate>;

export const LessonSummary = z.object({
  code: z.string(),
  phase: LessonPhase,
  createdAt: z.number(),
  minutes: z.number(),
  questions: z.nullable(SourceSummary),
  /** The library's id of its set, which outlasts a new name. */
  setId: z.optional(z.string()),
  class: z.optional(z.object({ id: z.string(), name: z.string() })),
  pupilCount: Count,
  /** Only its code and date are known. */
  damaged: z.optional(z.boolean()),
});
export type LessonSummary = z.infer<typeof LessonSummary>;

const PupilOverview = z.extend(Identity, {
  ...Score.shape,
  table: z.nullable(Count),
  topic: z.optional(z.nullable(Sums)),
  released: z.boolean(),
  status: z.enum(["here", "away", "idle"]),
  struggling: z.boolean(),
});
export type PupilOverview = z.infer<typeof PupilOverview>;

const TableOverview = z.object({
  table: Count,
  seats: z.array(SeatView),
  squares: Game.shape.squares,
  winner: Game.shape.winner,
});
export type TableOverview = z.infer<typeof TableOverview>;

/** What the operator sees of a lesson as it runs. */
export const Overview = z.extend(LessonSummary, {
  board: Board,
  msLeft: z.number(),
  lastRound: z.boolean(),
  games: Count,
  hasRemoved: z.boolean(),
  pupils: z.array(PupilOverview),
  tables: z.array(TableOverview),
});
export type Overview = z.infer<typeof Overview>;

/** The most missed questions come first. A mark is a question's place in that list, its answers and its right ones. */
export const Report = z.object({
  /** Those on the class list who did not come. */
  absent: z.array(z.string()),
  pupils: z.array(z.extend(Identity, { ...Score.shape, marks: z.array(z.tuple([Count, Count, Count])) })),
  questions: z.array(
    z.extend(Score, {
      /** Its number among the lesson's questions. Those of pupils' own topics have null, and come last. */
      item: z.nullable(Count),
      prompt: z.string(),
      picture: z.optional(Picture),
      answer: z.string(),
      commonestWrong: z.nullable(z.string()),
    }),
  ),
});
export type Report = z.infer<typeof Report>;

/** The oldest lesson is first. `absent` and `ownLevel` name lessons by their places, as a null score may be a newcomer's. */
export const Progress = z.object({
  name: z.string(),
  lessons: z.array(LessonSummary),
  pupils: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      scores: z.array(z.nullable(Score)),
      absent: z.array(Count),
      ownLevel: z.array(Count),
    }),
  ),
});
export type Progress = z.infer<typeof Progress>;
