import fc from "fast-check";
import type { Rules } from "../../../shared/game/rules.ts";

export const anyRules: fc.Arbitrary<Rules> = fc.record({
  start: fc.constantFrom("free", "six", "one-or-six"),
  finish: fc.constantFrom("exact", "bounce", "past"),
  sixRollsAgain: fc.boolean(),
  threeSixes: fc.boolean(),
  bump: fc.boolean(),
  pick: fc.boolean(),
  cards: fc.constant(false),
});
