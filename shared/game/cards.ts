import * as z from "zod/mini";

export const CARDS = ["step", "two", "shield", "nudge", "banana"] as const;
export const Card = z.enum(CARDS);
export type Card = z.infer<typeof Card>;

export const FIRST_CARDS = 2;
export const MOST_CARDS = 3;
