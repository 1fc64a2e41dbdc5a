import * as z from "zod/mini";

export const ANIMALS = ["fox", "frog", "rabbit", "owl", "cat", "elephant", "bear", "chick"] as const;
/** Only computers are robots. One seat is always human, so three are enough. */
export const ROBOTS = ["robot", "bolt", "gizmo"] as const;

export const Animal = z.enum(ANIMALS);
export type Animal = z.infer<typeof Animal>;

export const Character = z.enum([...ANIMALS, ...ROBOTS]);
export type Character = z.infer<typeof Character>;

/** The name of a player who typed none. Screens show it in their own language. */
export function defaultName(character: Character): string {
  return character.charAt(0).toUpperCase() + character.slice(1);
}

export const DIE_STYLES = ["pips", "numerals", "paws", "gems", "stars"] as const;
export const DieStyle = z.enum(DIE_STYLES);
export type DieStyle = z.infer<typeof DieStyle>;
