import * as z from "zod/mini";
import { CardPlay, Count, MOST_SEATS, SeatIndex } from "../game/game.ts";
import { LONGEST_ANSWER } from "../questions/sources.ts";
import { Person, SeatOptions, SeatPlans } from "./seats.ts";
import { Options, SettingChoices } from "./settings.ts";

export const Secret = z.string().check(z.regex(/^[\w-]{22,64}$/));

/** Naming the roll makes a double tap or a retry roll once, even after a six. */
const WhichRoll = { gameId: z.string().check(z.maxLength(64)), rollNo: Count };

const WhichQuestion = { id: z.string().check(z.maxLength(64)) };

/** What is left out stays as it is, so going back to the room's own questions needs a word. */
const SeatChanges = z.extend(SeatOptions, { topic: z.optional(z.union([SeatOptions.shape.topic, z.literal("room")])) });

export const Command = z.discriminatedUnion("type", [
  z.extend(Person, { type: z.literal("sit") }),
  z.extend(Person, { type: z.literal("rename"), seat: SeatIndex }),
  z.object({ type: z.literal("leave"), seat: z.optional(SeatIndex) }),
  z.object({ type: z.literal("remove"), seat: SeatIndex }),
  z.object({ type: z.literal("configure"), settings: z.optional(SettingChoices), seats: z.optional(SeatPlans) }),
  z.object({ type: z.literal("adjust"), options: z.partial(Options) }),
  z.object({ type: z.literal("adjust-seat"), seat: SeatIndex, options: SeatChanges }),
  z.object({ type: z.literal("start"), computers: z.optional(z.boolean()) }),
  z.extend(z.pick(SettingChoices, { board: true, rules: true }), { type: z.literal("choose") }),
  z.object({ type: z.literal("last-round") }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("go-on") }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("reset") }),
  z.object({ type: z.literal("delete") }),
  z.object({ type: z.literal("roll"), ...WhichRoll }),
  z.object({ type: z.literal("pick"), ...WhichRoll, index: z.literal([0, 1]) }),
  z.extend(CardPlay, { type: z.literal("play-card"), ...WhichRoll }),
  z.object({ type: z.literal("roll-for"), ...WhichRoll }),
  z.object({ type: z.literal("answer"), ...WhichQuestion, text: z.string().check(z.maxLength(LONGEST_ANSWER)) }),
  z.object({ type: z.literal("reveal"), ...WhichQuestion }),
  z.object({ type: z.literal("skip"), ...WhichQuestion }),
  z.object({ type: z.literal("mark"), ...WhichQuestion, right: z.array(SeatIndex).check(z.maxLength(MOST_SEATS)) }),
  z.extend(Person, { type: z.literal("claim"), seat: SeatIndex }),
  z.object({ type: z.literal("withdraw") }),
  z.object({ type: z.literal("approve"), claim: Count }),
  z.object({ type: z.literal("deny"), claim: Count }),
  z.object({ type: z.literal("offer"), seat: SeatIndex, key: Secret }),
  z.object({ type: z.literal("take"), key: Secret }),
]);
export type Command = z.infer<typeof Command>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export const RoomPlan = z.object({
  requestId: z.string().check(z.minLength(1), z.maxLength(128)),
  settings: z.optional(SettingChoices),
  seats: SeatPlans,
});
export type RoomPlan = z.infer<typeof RoomPlan>;

/** A command's acknowledgement. Only an `answer` has more than `version`. */
export const Receipt = z.object({
  version: Count,
  right: z.optional(z.boolean()),
  answer: z.optional(z.string()),
  extra: z.optional(z.literal(true)),
});
export type Receipt = z.infer<typeof Receipt>;
