import { FIRST_CARDS } from "../game/cards.ts";
import type { Move } from "../game/game.ts";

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
