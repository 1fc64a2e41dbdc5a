import * as z from "zod/mini";
import { Board } from "../game/board.ts";
import { Count } from "../game/game.ts";
import { Item, MOST_PICTURES, MOST_QUESTIONS, pictureIds, QuestionSet } from "../questions/sources.ts";
import { History, type Stamp } from "./history.ts";

export const Kind = z.enum(["board", "set", "class"]);
export type Kind = z.infer<typeof Kind>;

/** For each device, and for the operator. */
export const MOST_KEPT: Record<Kind, number> = { board: 2000, set: 200, class: 200 };
/** As JSON in UTF-8. */
export const LARGEST_SET_BYTES = 3 * 1024 ** 2;

export const ClassList = z.object({
  name: z.string().check(z.maxLength(100)),
  names: z.array(z.string().check(z.maxLength(64))).check(z.maxLength(120)),
  /** One for each name. A child's history is kept under it, whatever their name becomes. */
  ids: z.optional(z.array(z.string().check(z.maxLength(64))).check(z.maxLength(120))),
});
export type ClassList = z.infer<typeof ClassList>;

/** Drafts are kept too: a board may have faults, and a set may be empty. */
export const VALUES = {
  board: Board,
  set: z.extend(QuestionSet, { items: z.array(Item).check(z.maxLength(MOST_QUESTIONS)) }),
  class: ClassList,
};
export type Value<Of extends Kind = Kind> = z.infer<(typeof VALUES)[Of]>;

/** What a list holds. A set can be large, so it is listed by its name and length. */
export const SUMMARIES = { ...VALUES, set: z.object({ name: z.string(), count: Count }) };
export type Summary<Of extends Kind = Kind> = z.infer<(typeof SUMMARIES)[Of]>;

export interface Entry<Content> extends Stamp {
  id: string;
  value: Content;
}

export const EntryId = z.string().check(z.regex(/^[\w-]{1,64}$/));
const Stamped = { id: EntryId, changedAt: z.number(), history: z.optional(History) };

export const LibraryItem = z.discriminatedUnion("kind", [
  z.object({ ...Stamped, kind: z.literal("board"), value: VALUES.board }),
  z.object({ ...Stamped, kind: z.literal("set"), value: VALUES.set }),
  z.object({ ...Stamped, kind: z.literal("class"), value: VALUES.class }),
]);
export type LibraryItem = z.infer<typeof LibraryItem>;

export const Listed = z.object({ ...Stamped, value: z.union([SUMMARIES.board, SUMMARIES.set, SUMMARIES.class]) });

export function listed({ kind, value, ...stamped }: LibraryItem): Entry<Summary> {
  return { ...stamped, value: kind === "set" ? { name: value.name, count: value.items.length } : value };
}

export function isTooBig(value: Value): boolean {
  if ("items" in value && pictureIds(value.items).size > MOST_PICTURES) return true;
  return new TextEncoder().encode(JSON.stringify(value)).length > LARGEST_SET_BYTES;
}
