import { expect, test, vi } from "vitest";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { newGame, play } from "../../../shared/game/game.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { dir: "ltr", documentElement: {} });
const { chooseLanguage } = await import("../../../client/i18n/i18n.ts");
await chooseLanguage("en");
const { describeMove } = await import("../../../client/i18n/sentences.ts");

/** The log's line for a roll of `die` from `from`, with the other player on 12. */
function lineFor(from, die, { name = "Ada", sixes = 0, dice = null, formerPlayers = [], ...houseRules } = {}) {
  const rules = { ...CLASSIC_RULES, ...houseRules };
  const seats = [
    { name, named: true, character: "fox" },
    { name: "Frog", named: false, character: "frog" },
  ];
  const { move } = play(CLASSIC_BOARD, rules, { ...newGame(rules, 2), squares: [from, 12], sixes, dice }, die);
  return describeMove({ board: CLASSIC_BOARD, rules, seats, formerPlayers }, move, 3);
}

test.each([
  ["Ada rolled 4 and moved to 12.", 8, 4, {}],
  ["Ada rolled 1 and climbed from 1 to 38.", 0, 1, {}],
  ["Ada rolled 2 and slid from 16 to 6.", 14, 2, {}],
  ["Ada rolled 5, too many, and stays on 98.", 98, 5, {}],
  ["Ada rolled 3 and reached 100!", 97, 3, {}],
  ["Ada rolled 1 and climbed from 80 to 100.", 79, 1, {}],
  ["Ada rolled 5 and reached 100!", 97, 5, { finish: "past" }],
  ["Ada rolled 4 and bounced back to 99.", 97, 4, { finish: "bounce" }],
  ["Ada rolled 2 and bounced back to 99.", 99, 2, { finish: "bounce" }],
  ["Ada rolled 5 and slid from 98 to 78.", 97, 5, { finish: "bounce" }],
  ["Ada rolled 1 and still needs a 6.", null, 1, { start: "six" }],
  ["Ada rolled 2 and still needs a 1 or a 6.", null, 2, { start: "one-or-six" }],
  ["Ada rolled 6 and can set off.", null, 6, { start: "six" }],
  ["Ada rolled 1 and can set off.", null, 1, { start: "one-or-six" }],
  ["Ada rolled 6 a third time, which ends the turn.", 20, 6, { threeSixes: true, sixes: 2 }],
  ["Ada rolled 2 and moved to 12. Frog went back to the start.", 10, 2, { bump: true }],
  [
    "Ben rolled 4 and moved to 12.",
    8,
    4,
    { formerPlayers: [{ seat: 0, until: 4, player: { name: "Ben", named: true } }] },
  ],
  [
    "Ada rolled 4 and moved to 5.",
    1,
    4,
    { formerPlayers: [{ seat: 0, until: 3, player: { name: "Ben", named: true } }] },
  ],
  ["Ada picked 5 and moved to 5.", 0, 5, { pick: true, dice: [2, 5] }],
  ["Ada rolled 5 and moved to 5.", 0, 5, { pick: true, dice: [5, 5] }],
  ["\u2068سارة\u2069 rolled 2 and moved to 2.", 0, 2, { name: "سارة" }],
])("the log says: %s", (sentence, from, die, options) => {
  expect(lineFor(from, die, options)).toBe(sentence);
});
