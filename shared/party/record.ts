// What can be read from a game's moves, which hold no secret.
import type { Part, Prize } from "../game/awards.ts";
import { FIRST_CARDS } from "../game/cards.ts";
import type { Effect, Move } from "../game/game.ts";

/** What everyone knows of the cards after these moves, by seat: how many are held, and who wears a shield. */
export function publicCards(players: number, moves: readonly Move[]): { held: number[]; shields: boolean[] } {
  const held = Array<number>(players).fill(FIRST_CARDS);
  const shields = held.map(() => false);
  for (const { seat, card, effects = [] } of moves) {
    if (card) (held[seat] as number)--;
    if (card === "shield") shields[seat] = true;
    for (const effect of effects) {
      if (effect.kind === "draw") (held[effect.seat] as number)++;
      if (effect.kind === "block") shields[effect.seat] = false;
    }
  }
  return { held, shields };
}

function count(moves: readonly Move[], isSo: (effect: Effect) => boolean | undefined): number {
  return moves.flatMap(({ effects = [] }) => effects).filter(isSo).length;
}

const record = (score: (part: Part) => number): Prize => ({ record: true, score });

export const CARD_AWARDS = {
  banana: record(({ seat, moves }) => count(moves, ({ kind, by }) => kind === "slip" && by?.includes(seat))),
  nudge: record(({ own }) => count(own, ({ kind }) => kind === "nudge")),
  shield: record(({ seat, moves }) => count(moves, (effect) => effect.kind === "block" && effect.seat === seat)),
  cards: record(({ own }) => own.filter(({ card }) => card).length),
};
