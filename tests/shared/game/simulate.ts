import { expect } from "vitest";
import type { Board } from "../../../shared/game/board.ts";
import { type Dice, type Game, type Move, newGame, play } from "../../../shared/game/game.ts";
import { type Random, rollDie } from "../../../shared/game/random.ts";
import type { Rules } from "../../../shared/game/rules.ts";
import { bestPick } from "../../../shared/odds/pick.ts";

/** Plays `game` to its end through the real engine. */
export function playOut(board: Board, rules: Rules, start: Game, random: Random): Move[] {
  const moves: Move[] = [];
  for (let game = start; game.winner === null; ) {
    let die = rollDie(random);
    if (rules.pick) {
      const dice: Dice = game.dice ?? [die, rollDie(random)];
      die = dice[bestPick(board, rules, game.squares[game.turn] ?? null, game.sixes, dice)];
      game = { ...game, dice };
    }
    const played = play(board, rules, game, die);
    game = played.game;
    moves.push(played.move);
  }
  return moves;
}

/** The samples' mean must be within four standard errors, counting the figure's own if it comes from `games` games. */
export function expectMean(samples: number[], figure: number, games = Infinity): void {
  const mean = samples.reduce((total, sample) => total + sample, 0) / samples.length;
  const variance = samples.reduce((total, sample) => total + (sample - mean) ** 2, 0) / (samples.length - 1);
  expect(Math.abs(mean - figure)).toBeLessThanOrEqual(4 * Math.sqrt(variance / samples.length + variance / games));
}

/** The game before its first move and after each one, worked out again by the engine from the dice alone. */
export function positions(board: Board, rules: Rules, players: number, moves: readonly Move[]): Game[] {
  const games = [newGame(rules, players, moves[0]?.seat)];
  for (const { die } of moves) games.push(play(board, rules, games.at(-1), die).game);
  return games;
}
