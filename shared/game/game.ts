import * as z from "zod/mini";
import { advance, startSquare } from "./advance.ts";
import { type Board, lastSquare } from "./board.ts";
import { Card, MOST_CARDS } from "./cards.ts";
import { Face } from "./random.ts";
import type { Rules } from "./rules.ts";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;

export const Count = z.int().check(z.gte(0));
export const SeatIndex = z.int().check(z.gte(0), z.lt(MOST_SEATS));
const Square = z.nullable(Count);

const Dice = z.tuple([Face, Face]);
export type Dice = z.infer<typeof Dice>;

/** Under `cards`, by seat. Only the shields and the size of each hand are public. */
const Dealt = z.object({
  hands: z.array(z.array(Card).check(z.maxLength(MOST_CARDS))),
  shields: z.array(z.boolean()),
  bananas: z.array(z.object({ seat: SeatIndex, square: Count })),
});
export type Dealt = z.infer<typeof Dealt>;

export const CardPlay = z.object({
  card: Card,
  steps: z.optional(z.int().check(z.gte(1), z.lte(3))),
  target: z.optional(SeatIndex),
  square: z.optional(Count),
});
export type CardPlay = z.infer<typeof CardPlay>;

export const Game = z.object({
  squares: z.array(Square).check(z.minLength(FEWEST_SEATS), z.maxLength(MOST_SEATS)),
  turn: SeatIndex,
  rollNo: Count,
  winner: z.nullable(SeatIndex),
  /** Sixes so far in this turn, counted only under `threeSixes`. */
  sixes: Count,
  /** Under `pick`: rolled, and waiting for the choice. */
  dice: z.nullable(Dice),
  cards: z.optional(Dealt),
});
export type Game = z.infer<typeof Game>;
export type PartyGame = Game & { cards: Dealt };

/** Something that befalls the piece in `seat`. A `block` uses up its shield, and `by` are the owners of a banana. */
const Effect = z.object({
  kind: z.enum(["climb", "slide", "nudge", "slip", "block", "draw"]),
  seat: SeatIndex,
  from: Count,
  to: Count,
  by: z.optional(z.array(SeatIndex)),
});
export type Effect = z.infer<typeof Effect>;

/** A roll or a card. Everyone is sent every move, so none holds a secret. */
export const Move = z.object({
  seat: SeatIndex,
  /** For a card, a Step's length or else 0. */
  die: z.int().check(z.gte(0), z.lte(6)),
  from: Square,
  landed: Square,
  to: Square,
  /** Under `pick`: the die that was not taken. */
  other: z.optional(Face),
  thirdSix: z.optional(z.literal(true)),
  /** Under `bump`: the seats sent back to 0. */
  bumped: z.optional(z.array(SeatIndex)),
  card: z.optional(Card),
  /** Under `cards`: all that followed, in order, but for a bump. */
  effects: z.optional(z.array(Effect)),
});
export type Move = z.infer<typeof Move>;

export interface Played {
  game: Game;
  move: Move;
}

export const isParty = (game: Game): game is PartyGame => game.cards !== undefined;

/** A card comes first in a turn, so none may follow a move of the same player. */
export const mayPlayCard = ({ turn }: Game, moves: readonly Move[]): boolean => moves[moves.length - 1]?.seat !== turn;

/** Without cards, a move's only effect is its jump. */
export function effectsOf({ seat, landed, to, effects }: Move): Effect[] {
  if (effects || landed === null || to === null || to === landed) return effects ?? [];
  return [{ kind: to > landed ? "climb" : "slide", seat, from: landed, to }];
}

export function newGame(rules: Rules, players: number, first = 0): Game {
  const squares = Array.from({ length: players }, () => startSquare(rules));
  return { squares, turn: first, rollNo: 0, winner: null, sixes: 0, dice: null };
}

/** Moves the player whose turn it is by `die`. */
export function play(board: Board, rules: Rules, game: Game, die: number): Played {
  if (game.winner !== null) throw new Error("No move follows a win.");
  const seat = game.turn;
  const from = game.squares[seat] ?? null;
  const { landed, to, again, sixes, thirdSix } = advance(board, rules, from, game.sixes, die);

  const move: Move = { seat, die, from, landed, to };
  if (thirdSix) move.thirdSix = true;
  if (game.dice) move.other = game.dice[0] === die ? game.dice[1] : game.dice[0];
  const bumped = rules.bump && to ? opponentsOn(game, to) : [];
  if (bumped.length > 0) move.bumped = bumped;

  const won = to === lastSquare(board);
  return {
    move,
    game: {
      squares: squaresAfter(game, move),
      turn: again || won ? seat : (seat + 1) % game.squares.length,
      rollNo: game.rollNo + 1,
      winner: won ? seat : null,
      sixes,
      dice: null,
    },
  };
}

function squaresAfter({ squares }: Game, { seat, to, bumped, effects }: Move): Game["squares"] {
  const after = squares.map((square, index) => (index === seat ? to : bumped?.includes(index) ? 0 : square));
  if (effects) for (const effect of effects) after[effect.seat] = effect.to;
  return after;
}

export function withPiece(game: Game, seat: number, square: number | null): Game {
  return { ...game, squares: game.squares.map((each, index) => (index === seat ? square : each)) };
}

function opponentsOn(game: Game, square: number): number[] {
  return game.squares.flatMap((other, seat) => (other === square && seat !== game.turn ? [seat] : []));
}

/**
 * The game after a recorded move, which is read and not played again. What came of it is in `next`:
 * the move that followed it, or the saved game if none has.
 */
export function afterMove(rules: Rules, before: Game, move: Move, next: Move | Game): Game {
  const { turn, winner } = "seat" in next ? { turn: next.seat, winner: null } : next;
  const rollsAgain = turn === move.seat && winner === null && !move.card;
  const sixes = rollsAgain && rules.threeSixes ? before.sixes + 1 : 0;
  return { squares: squaresAfter(before, move), turn, rollNo: before.rollNo + 1, winner, sixes, dice: null };
}

/** A room's view also says after how many moves a seat changed hands. */
type Saved = Game & { formerPlayers?: readonly { seat: number; until: number }[] };

/** Where a piece stood before these moves, as told by the first of them to move it, or else by the saved game. */
function squareBefore(moves: readonly Move[], saved: Game, seat: number): number | null {
  for (const move of moves) {
    if (move.seat === seat) return move.from;
    const effect = move.effects?.find((each) => each.seat === seat);
    if (effect) return effect.from;
    if (move.bumped?.includes(seat)) return move.to;
  }
  return saved.squares[seat] ?? null;
}

/** The game before its first move and after each one, up to `saved`. A pupil from another table brings their piece. */
export function history(rules: Rules, saved: Saved, moves: readonly Move[]): Game[] {
  const squares = saved.squares.map((_, seat) => squareBefore(moves, saved, seat));
  let game = { ...newGame(rules, squares.length, moves[0]?.seat), squares };
  return [
    game,
    ...moves.map((move, index) => {
      for (const { seat, until } of saved.formerPlayers ?? [])
        if (until === index) game = withPiece(game, seat, squareBefore(moves.slice(index), saved, seat));
      game = afterMove(rules, game, move, moves[index + 1] ?? saved);
      return game;
    }),
  ];
}
