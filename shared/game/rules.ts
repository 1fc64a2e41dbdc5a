import * as z from "zod/mini";

export const Rules = z.object({
  start: z.enum(["free", "six", "one-or-six"]),
  finish: z.enum(["exact", "bounce", "past"]),
  sixRollsAgain: z.boolean(),
  threeSixes: z.boolean(),
  bump: z.boolean(),
  pick: z.boolean(),
  cards: z.boolean(),
});
export type Rules = z.infer<typeof Rules>;

/** Strict, so that a misspelt rule is refused and not silently left out. */
export const RuleChoices = z.partial(z.strictObject(Rules.shape));
export type RuleChoices = z.infer<typeof RuleChoices>;

export const CLASSIC_RULES: Rules = {
  start: "free",
  finish: "exact",
  sixRollsAgain: true,
  threeSixes: false,
  bump: false,
  pick: false,
  cards: false,
};

export function rulesFrom(choices: RuleChoices = {}): Rules {
  return { ...CLASSIC_RULES, ...choices };
}

/** The rules that can hold together. With questions the second die has to be earned, and cards need a free start. */
export function reconciled(rules: Rules, withQuestions: boolean): Rules {
  if (withQuestions) return { ...rules, pick: false, cards: false };
  return rules.cards ? { ...rules, start: "free", pick: false } : rules;
}

export const PRESET_IDS = ["classic", "sixToStart", "pickADie", "party"] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const PRESETS: Record<PresetId, Rules> = {
  classic: CLASSIC_RULES,
  sixToStart: rulesFrom({ start: "six" }),
  pickADie: rulesFrom({ pick: true }),
  party: rulesFrom({ cards: true }),
};

export function presetOf(rules: Rules): PresetId | undefined {
  const fields = Object.keys(CLASSIC_RULES) as (keyof Rules)[];
  return PRESET_IDS.find((id) => fields.every((field) => PRESETS[id][field] === rules[field]));
}
