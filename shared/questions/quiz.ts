import * as z from "zod/mini";
import { Count, SeatIndex } from "../game/game.ts";
import { Asked, Deck } from "./question.ts";

/** The questions that teams are asked together, one for each round. The deck holds this round's until the next is dealt. */
export const Quiz = z.object({
  deck: Deck,
  step: z.enum(["asked", "revealed", "marked", "rolled"]),
  /** This game's rounds: each item, and the teams that were right. */
  marks: z.array(z.tuple([Count, z.array(SeatIndex)])),
});
export type Quiz = z.infer<typeof Quiz>;

/** A round's question as anyone sees it. It has these two fields only once it is revealed. */
export const QuizQuestion = z.extend(Asked, {
  answer: z.optional(z.string()),
  alsoRight: z.optional(z.array(z.string())),
});
export type QuizQuestion = z.infer<typeof QuizQuestion>;
