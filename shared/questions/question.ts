import * as z from "zod/mini";
import { Count, SeatIndex } from "../game/game.ts";
import { Picture, Sums, TOPICS } from "./sources.ts";

/** A question as a player sees it. `options` is null unless `input` is `choice`, and a set's has no `topic`. */
export const Asked = z.object({
  id: z.string(),
  prompt: z.string(),
  input: z.enum(["choice", "number", "text"]),
  options: z.nullable(z.array(z.string())),
  /** One for each option, where an option refers to the others. */
  letters: z.optional(z.array(z.string())),
  topic: z.optional(z.enum(TOPICS)),
  picture: z.optional(Picture),
});
export type Asked = z.infer<typeof Asked>;

/** What a player answered, in a few bytes: the number of an option, or the start of what was typed. */
export const Given = z.union([Count, z.string()]);
export type Given = z.infer<typeof Given>;

/** An answer as it was marked. `item` is of the room's source, unless the seat had a `topic` of its own. */
export const Marked = z.object({ topic: z.optional(Sums), item: Count, given: Given, right: z.boolean() });
export type Marked = z.infer<typeof Marked>;

const Answers = z.array(z.tuple([Count, z.boolean()]));

/** One person's way through a source. It names items by number, so its size does not grow with the source's. */
export const Deck = z.object({
  seed: Count,
  /** Questions dealt so far, and how many of them were not returning misses. */
  dealt: Count,
  drawn: Count,
  missed: z.array(z.object({ item: Count, due: Count })),
  question: z.nullable(z.object({ id: z.string(), item: Count, options: z.nullable(z.array(z.string())) })),
  /** Whether the last answer was right, until the turn that uses it begins. */
  earned: z.nullable(z.boolean()),
  /** This game's answers: each item, and whether it was right. */
  answers: Answers,
  /** Those from before a change of topic. Without a `topic`, they are of the room's source. */
  earlier: z.optional(z.array(z.object({ topic: z.optional(Sums), answers: Answers }))),
});
export type Deck = z.infer<typeof Deck>;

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
