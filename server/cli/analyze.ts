import { lastSquare } from "../../shared/game/board.ts";
import { type Game, newGame } from "../../shared/game/game.ts";
import { prepareOdds } from "../../shared/odds/chances.ts";
import { expectedRolls, expectedTurns, fewestRolls } from "../../shared/odds/length.ts";
import { chosenRules, chosenSquares, RULE_FLAGS } from "./analyze-flags.ts";
import type { Flags } from "./flags.ts";
import { openBoard } from "./open-board.ts";
import { caveats, report } from "./report.ts";

export const USAGE = `
snakes analyze [ID or FILE] [--players N] [--rules JSON] [--squares 79,97] [--json]
  Works out the length and the chances of a game on a built-in board (default: classic) or a board file.
`;
export const MOST_ARGUMENTS = 1;
export const FLAGS = {
  players: { value: "N", help: "2 to 4 (default: 2)" },
  squares: {
    value: "A,B",
    help: 'where the pieces stand, the mover first; 0 is off the board, and "locked" is not yet started',
  },
  ...RULE_FLAGS,
  json: { help: "print {expectedRolls, fewestRolls, expectedTurns, winChances}" },
};

export async function run(flags: Flags<typeof FLAGS>, [source = "classic"]: string[]): Promise<void> {
  const rules = chosenRules(flags);
  const { board, sizeAssumed } = await openBoard(source);
  const squares = chosenSquares(board, rules, flags);
  const finisher = squares.indexOf(lastSquare(board));
  const game: Game = { ...newGame(rules, squares.length), squares, winner: finisher < 0 ? null : finisher };

  const figures = {
    expectedRolls: expectedRolls(board, rules),
    fewestRolls: fewestRolls(board, rules),
    expectedTurns: expectedTurns(board, rules),
    winChances: prepareOdds(board, rules).winChances(game),
  };
  const notes = caveats(board, rules, sizeAssumed);
  if (flags.json) {
    for (const note of notes) console.error(note);
    console.log(JSON.stringify(figures));
  } else console.log(report(board, rules, game, figures, notes));
}
