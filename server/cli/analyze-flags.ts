import { type Square, startSquare } from "../../shared/game/advance.ts";
import { type Board, lastSquare } from "../../shared/game/board.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../../shared/game/game.ts";
import { CLASSIC_RULES, type RuleChoices, Rules, rulesFrom } from "../../shared/game/rules.ts";
import { plainText } from "../../shared/game/text.ts";
import { stateOf } from "../../shared/odds/chain.ts";
import { playedChain } from "../../shared/odds/pick.ts";
import { expectedTotals } from "../../shared/odds/solve.ts";
import { type Flags, quoted, wholeNumber } from "./flags.ts";

/** A sound board may have a trap that no game reaches, and `--squares` can put a piece in it. */
const MOST_ROLLS_LEFT = 5000;

export const RULE_FLAGS = {
  rules: {
    value: "JSON",
    help: `house rules, such as '{"finish": "bounce"}' (default: Classic); or use the flags below`,
  },
  start: { value: "RULE", help: "what unlocks a piece: free, six or one-or-six" },
  finish: { value: "RULE", help: "what too high a roll does: exact, bounce or past" },
  "no-extra-roll": { help: "a six does not roll again" },
  "three-sixes": { help: "the third six in a row moves nothing and ends the turn" },
  bump: { help: "landing on an opponent sends it back to the start" },
  pick: { help: "roll two dice and move by one" },
};

export function chosenRules(flags: Flags<typeof RULE_FLAGS>): Rules {
  const choices = flags.rules ? rulesObject(flags.rules) : {};
  const { start, finish, bump, pick } = flags;
  const sixRollsAgain = flags["no-extra-roll"] ? false : undefined;
  const flagged = { start, finish, sixRollsAgain, threeSixes: flags["three-sixes"], bump, pick };
  for (const [rule, value] of Object.entries(flagged)) {
    if (value === undefined) continue;
    if (rule in choices && choices[rule] !== value) throw new Error(`--rules and another flag disagree about ${rule}.`);
    choices[rule] = value;
  }
  for (const [rule, value] of Object.entries(choices)) checkRule(rule, value);
  if (choices.cards) throw new Error("The rule cards cannot be analysed, since the chances depend on secret cards.");
  return rulesFrom(choices as RuleChoices);
}

function rulesObject(typed: string): Record<string, unknown> {
  try {
    const parsed = JSON.parse(typed);
    if (parsed && typeof parsed === "object" && !Array.isArray(parsed)) return parsed;
  } catch {
    // Broken JSON and JSON of another shape get the same sentence.
  }
  throw new Error(`--rules must be a JSON object such as '{"finish": "bounce"}', not ${quoted(typed)}.`);
}

function checkRule(rule: string, value: unknown): void {
  if (!Object.hasOwn(CLASSIC_RULES, rule)) {
    throw new Error(`There is no rule ${quoted(rule)}; the rules are ${Object.keys(CLASSIC_RULES).join(", ")}.`);
  }
  const schema = Rules.shape[rule as keyof Rules];
  if (schema.safeParse(value).success) return;
  const allowed = schema.def.type === "enum" ? Object.keys(schema.def.entries) : ["true", "false"];
  const given = typeof value === "string" ? quoted(value) : plainText(JSON.stringify(value));
  throw new Error(`The rule ${rule} must be ${allowed.join(" or ")}, not ${given}.`);
}

/** Where each piece stands, the mover first. */
export function chosenSquares(board: Board, rules: Rules, flags: { players?: string; squares?: string }): Square[] {
  const players =
    flags.players === undefined ? undefined : wholeNumber("--players", flags.players, FEWEST_SEATS, MOST_SEATS);
  if (flags.squares === undefined) return Array.from({ length: players ?? FEWEST_SEATS }, () => startSquare(rules));

  const last = lastSquare(board);
  const squares = flags.squares.split(",").map((typed) => {
    if (!/^\s*(locked|null)\s*$/i.test(typed)) return wholeNumber("Each of --squares", typed, 0, last);
    if (rules.start === "free") throw new Error("No piece is locked under these rules; use 0, or add --start six.");
    return null;
  });
  const count = squares.length;
  if (count < FEWEST_SEATS || count > MOST_SEATS) {
    throw new Error(`--squares must list ${FEWEST_SEATS} to ${MOST_SEATS} squares, one for each player, not ${count}.`);
  }
  if (players && players !== count) throw new Error(`--players is ${players}, but --squares lists ${count} squares.`);
  if (squares.filter((square) => square === last).length > 1) {
    throw new Error(`Only one piece can be on square ${last}, since the first to reach it ends the game.`);
  }
  const rollsLeft = expectedTotals(playedChain(board, rules), () => 1);
  const trap = squares.find((square) => square && !((rollsLeft[stateOf(rules, square)] as number) <= MOST_ROLLS_LEFT));
  if (trap) throw new Error(`A piece on square ${trap} would never finish, or need over ${MOST_ROLLS_LEFT} rolls.`);
  return squares;
}
