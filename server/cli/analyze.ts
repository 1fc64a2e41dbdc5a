import { lastSquare } from "../../shared/game/board.ts";
import { type Game, newGame } from "../../shared/game/game.ts";
import { prepareOdds } from "../../shared/odds/chances.ts";
import { expectedRolls, expectedTurns, fewestRolls } from "../../shared/odds/length.ts";
import { chosenRules, chosenSquares, RULE_FLAGS } from "./analyze-flags.ts";
import { readFlags } from "./flags.ts";
import { openBoard } from "./open-board.ts";
import { caveats, report } from "./report.ts";

export const USAGE = `
snakes analyze [ID or FILE] [--players N] [--rules JSON] [--squares 79,97] [--json]
  Works out the length and the chances of a game on a built-in board (default: classic) or a board file.
  --players N       2 to 4 (default: 2)
  --squares A,B     where the pieces stand, the mover first; 0 is off the board, and "locked" is not yet started
  --rules JSON      house rules, such as '{"finish": "bounce"}' (default: Classic); or use the flags below
  --start RULE      what unlocks a piece: free, six or one-or-six
  --finish RULE     what too high a roll does: exact, bounce or past
  --no-extra-roll   a six does not roll again
  --three-sixes     the third six in a row moves nothing and ends the turn
  --bump            landing on an opponent sends it back to the start
  --pick            roll two dice and move by one
  --json            print {expectedRolls, fewestRolls, expectedTurns, winChances}
`;

const FLAGS = {
  ...RULE_FLAGS,
  players: { type: "string" },
  squares: { type: "string" },
  json: { type: "boolean" },
} as const;

export function run(args: string[]): void {
  const { values, positionals } = readFlags("analyze", args, FLAGS, 1);
  const rules = chosenRules(values);
  const { board, sizeAssumed } = openBoard(positionals[0] ?? "classic");
  const squares = chosenSquares(board, rules, values);
  const finisher = squares.indexOf(lastSquare(board));
  const game: Game = { ...newGame(rules, squares.length), squares, winner: finisher < 0 ? null : finisher };

  const figures = {
    expectedRolls: expectedRolls(board, rules),
    fewestRolls: fewestRolls(board, rules),
    expectedTurns: expectedTurns(board, rules),
    winChances: prepareOdds(board, rules).winChances(game),
  };
  const notes = caveats(board, rules, sizeAssumed);
  if (values.json) {
    for (const note of notes) console.error(note);
    console.log(JSON.stringify(figures));
  } else console.log(report(board, rules, game, figures, notes));
}
