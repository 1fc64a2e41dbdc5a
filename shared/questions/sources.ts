import * as z from "zod/mini";

export const MOST_QUESTIONS = 1000;
export const MOST_ANSWERS = 8;
export const LONGEST_PROMPT = 4000;
export const LONGEST_ANSWER = 1000;
export const LONGEST_SET_NAME = 100;
export const MOST_PICTURES = 200;
export const LARGEST_PICTURE_BYTES = 150 * 1024;
export const LONGEST_DESCRIPTION = 300;
export const DOT = "●";
export const MOST_DOTS = 20;
export const LARGEST_TABLE = 12;
export const CLOCK_STEPS = [60, 30, 15, 5] as const;

const between = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const text = (longest: number): z.ZodMiniString => z.string().check(z.minLength(1), z.maxLength(longest));

export const TOPICS = ["dots", "bonds", "add", "subtract", "times", "divide", "time", "fractions"] as const;
export type Topic = (typeof TOPICS)[number];

export const isDrawn = (topic?: Topic): topic is "time" | "fractions" => topic === "time" || topic === "fractions";

/** With `only`, just the items of those numbers are asked. */
const anyTopic = {
  kind: z.literal("sums"),
  only: z.optional(z.array(between(0, 9999)).check(z.maxLength(MOST_QUESTIONS))),
};

/** Questions that need no preparation. `upTo` is the most dots or parts, the bond's total, or a sum's largest number. */
export const Sums = z.union([
  z.object({ ...anyTopic, topic: z.literal("dots"), upTo: between(2, MOST_DOTS) }),
  z.object({ ...anyTopic, topic: z.enum(["bonds", "add", "subtract"]), upTo: between(3, 100) }),
  z.object({
    ...anyTopic,
    topic: z.enum(["times", "divide"]),
    tables: z.array(between(1, LARGEST_TABLE)).check(z.minLength(1), z.maxLength(LARGEST_TABLE)),
  }),
  z.object({ ...anyTopic, topic: z.literal("time"), step: z.literal(CLOCK_STEPS) }),
  z.object({ ...anyTopic, topic: z.literal("fractions"), upTo: between(2, 12) }),
]);
export type Sums = z.infer<typeof Sums>;

const Answers = z.array(text(LONGEST_ANSWER)).check(z.maxLength(MOST_ANSWERS));

/** The SHA-256 of a picture's bytes. */
export const PictureId = z.string().check(z.regex(/^[\da-f]{64}$/));
export const Picture = z.object({ id: PictureId, description: text(LONGEST_DESCRIPTION) });
export type Picture = z.infer<typeof Picture>;

/** Any one of `right` counts. A card has no `wrong`, and borrows them from the other items. */
export const Item = z.object({
  prompt: text(LONGEST_PROMPT),
  right: Answers.check(z.minLength(1)),
  wrong: Answers,
  /** Keeps the options in their written order: where each of `right` stands among them, from 0. */
  rightAt: z.optional(z.array(between(0, 2 * MOST_ANSWERS - 1)).check(z.maxLength(MOST_ANSWERS))),
  /** The answer is typed, not picked. */
  typed: z.optional(z.boolean()),
  picture: z.optional(Picture),
  /** The file that it came from named a picture, which could not come with it. */
  needsPicture: z.optional(z.boolean()),
  /** Marks a copy of a topic's question, which is shown as it was there. */
  topic: z.optional(z.enum(TOPICS)),
});
export type Item = z.infer<typeof Item>;

export const QuestionSet = z.object({
  kind: z.literal("set"),
  name: z.string().check(z.maxLength(LONGEST_SET_NAME)),
  items: z.array(Item).check(z.minLength(1), z.maxLength(MOST_QUESTIONS)),
});
export type QuestionSet = z.infer<typeof QuestionSet>;

export const QuestionSource = z.union([Sums, QuestionSet]);
export type QuestionSource = z.infer<typeof QuestionSource>;

export function pictureIds(items: readonly Item[]): Set<string> {
  return new Set(items.flatMap(({ picture }) => picture?.id ?? []));
}

/** What anyone may know of a source: never an item. */
export const SourceSummary = z.union([Sums, z.object({ kind: z.literal("set"), name: z.string(), count: z.int() })]);
export type SourceSummary = z.infer<typeof SourceSummary>;

export function summarise(source: QuestionSource): SourceSummary {
  return source.kind === "sums" ? source : { kind: "set", name: source.name, count: source.items.length };
}
