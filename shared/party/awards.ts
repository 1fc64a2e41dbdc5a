import type { Part, Prize } from "../game/awards.ts";
import type { Effect, Move } from "../game/game.ts";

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
