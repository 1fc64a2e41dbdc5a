import { type Board, destination } from "../game/board.ts";
import { CARDS, type Card, MOST_CARDS } from "../game/cards.ts";
import type { Dealt, Effect } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { type Course, isTrap } from "./outlook.ts";

/** For looking ahead, where it does not matter which card is drawn. */
export const ANY_DRAW: Random = () => 0;

export function anyCard(random: Random): Card {
  return CARDS[random(CARDS.length)] as Card;
}

/** Where a slip on `square` ends, before any jump. */
export function slipFrom({ size }: Board, square: number): number {
  return Math.max(0, square - size);
}

/** One move's knock-on effects, worked out on a copy of the pieces and the cards. */
export class Landing {
  readonly squares: number[];
  readonly cards: Dealt;
  readonly effects: Effect[] = [];
  /** The seats that have earned a card, once for each. */
  readonly owed: number[] = [];

  constructor(
    private readonly course: Course,
    squares: readonly (number | null)[],
    { hands, shields, bananas }: Dealt,
  ) {
    this.squares = squares.map((square) => square ?? 0);
    this.cards = { hands: hands.map((hand) => [...hand]), shields: [...shields], bananas: [...bananas] };
  }

  squareOf(seat: number): number {
    return this.squares[seat] as number;
  }

  /** The piece takes any jump, and then springs any rival's banana. */
  land(seat: number): void {
    this.jump(seat);
    const square = this.squareOf(seat);
    const { bananas } = this.cards;
    const by = bananas.filter((banana) => banana.square === square && banana.seat !== seat).map(({ seat }) => seat);
    if (by.length === 0) return;
    this.cards.bananas = bananas.filter((banana) => banana.square !== square);
    if (this.blocks(seat, by)) return;
    this.note("slip", seat, slipFrom(this.course.board, square), by);
    this.owed.push(seat);
    this.jump(seat);
  }

  nudge(seat: number, steps: number): void {
    if (this.blocks(seat)) return;
    this.note("nudge", seat, this.squareOf(seat) - steps);
    this.land(seat);
  }

  drawOwed(random: Random): void {
    for (const seat of this.owed) {
      const hand = this.cards.hands[seat] as Card[];
      if (hand.length === MOST_CARDS) continue;
      hand.push(anyCard(random));
      this.note("draw", seat);
    }
  }

  private jump(seat: number): void {
    const from = this.squareOf(seat);
    const to = destination(this.course.board, from);
    if (to > from) this.note("climb", seat, to);
    else if (to < from && (isTrap(this.course, from) || !this.blocks(seat))) {
      this.note("slide", seat, to);
      this.owed.push(seat);
    }
  }

  private blocks(seat: number, by?: number[]): boolean {
    if (!this.cards.shields[seat]) return false;
    this.cards.shields[seat] = false;
    this.note("block", seat, this.squareOf(seat), by);
    return true;
  }

  private note(kind: Effect["kind"], seat: number, to = this.squareOf(seat), by?: number[]): void {
    this.effects.push({ kind, seat, from: this.squareOf(seat), to, ...(by && { by: [...new Set(by)] }) });
    this.squares[seat] = to;
  }
}
