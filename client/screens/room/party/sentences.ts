import type { Effect, Move } from "../../../../shared/game/game.ts";
import { playersAt } from "../../../../shared/room/room.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf, namesOf } from "../../../i18n/names.ts";
import { describeMove as describePlainMove, whatHappened } from "../../../i18n/sentences.ts";
import type { Frame } from "../playback/playback.ts";

const t = phrases("party", "game");

/** A line of the log: the roll or the card, and then who did what to whom. */
export const describeMove: typeof describePlainMove = (view, move, index) => {
  const players = playersAt(view, index);
  const names = (...seats: number[]): string => namesOf(seats.map((seat) => players[seat]));
  const { card, die, bumped, effects = [] } = move;
  const mover = names(move.seat);

  function describe({ kind, seat, from, to, by }: Effect): string {
    const name = names(seat);
    if (kind === "nudge") return t.cardMoves.nudge(mover, name, from, to);
    if (kind === "slip") return t.cardMoves.slip(name, names(...(by ?? [])), from, to);
    if (kind === "draw") return t.cardMoves.draw(name);
    if (kind !== "block") return t.cardMoves[kind](name, from, to);
    if (by) return t.cardMoves.blockedBanana(name, names(...by));
    return card === "nudge" ? t.cardMoves.blockedNudge(name, mover) : t.cardMoves.blockedSnake(name);
  }

  const [first] = effects;
  const jump = die > 0 && (first?.kind === "climb" || first?.kind === "slide") ? first : undefined;
  const plain: Move = { ...move, to: jump?.to ?? move.landed, bumped: undefined };
  function opening(): string[] {
    if (!card) return [describePlainMove(view, plain, index)];
    if (card === "step") return [whatHappened(view, plain, t.cardMoves.step(mover, die))];
    return card === "nudge" ? [] : [t.cardMoves[card](mover)];
  }
  const rest = effects.filter((effect) => effect !== jump).map(describe);
  return [...opening(), ...rest, ...(bumped ? [t.moves.bumped(names(...bumped))] : [])].join(" ");
};

/** A word for a beat that only cards bring about. */
export function describeBeat({ view, moves }: Snapshot, { beat, moves: shown }: Frame): string | undefined {
  const card = moves[shown.length]?.card;
  if (!beat) return undefined;
  const name = nameOf(view.seats[beat.seat]);
  if (card && (beat.kind === "card" || beat.kind === "hop")) return t.cards.plays(name, t.cards.names[card]);
  const { kind } = beat;
  return kind === "nudge" || kind === "slip" || kind === "block" || kind === "draw"
    ? t.cards.moments[kind](name)
    : undefined;
}

export const describePlace = (move: number, moves: number): string => t.cards.place(move, moves);

/** The cards' own awards, and those that would otherwise count a card as a roll. */
export const awardWords = (): Pick<typeof t, "cardAwards" | "cardFeats"> => t;
