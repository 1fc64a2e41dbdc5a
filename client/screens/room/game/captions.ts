import { useRef } from "preact/hooks";
import type { Beat } from "../../../../shared/game/beats.ts";
import type { Move } from "../../../../shared/game/game.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { describeWin } from "../ending/ending.tsx";
import { partyOf } from "../load-party.ts";
import type { Frame } from "../playback/playback.ts";

const t = phrases("game");

/** Whose turn it is, as the screen has it so far. */
export function describeTurn(snapshot: Snapshot, { game, moves }: Frame): string {
  const { view, me } = snapshot;
  const name = nameOf(view.seats[game.turn]);
  const isMine = me.seats.includes(game.turn);
  if (game.winner !== null) return describeWin(snapshot);
  if (view.phase === "paused") return t.game.paused;
  if (game.dice) return isMine ? t.game.pick(name) : t.game.picking(name, ...game.dice);
  const last = moves[moves.length - 1];
  if (last?.seat === game.turn && !last.card) return (isMine ? t.game.again : t.game.againFor)(name);
  return (isMine ? t.game.yourTurn : t.game.turnOf)(name);
}

/** What is happening in the middle of a move, if it is worth a word. */
export function describeBeat(snapshot: Snapshot, frame: Frame): string | undefined {
  const { beat, face } = frame;
  const ofCard = partyOf(snapshot.view)?.describeBeat(snapshot, frame);
  if (ofCard) return ofCard;
  if (!beat || beat.kind === "tumble" || beat.kind === "settle") return undefined;
  if (beat.kind === "reveal" || beat.kind === "hop") return face === 6 ? t.game.moments.six : undefined;
  const moments: Partial<Record<Beat["kind"], string>> = t.game.moments;
  return moments[beat.kind];
}

export function describeCount({ die, from }: Move): string {
  return from ? t.game.countOn(die, from) : t.game.tapSquare(die);
}

/** The words under Roll. They stay as they are while a piece settles, which is too brief for new ones. */
export function useCaption(snapshot: Snapshot, frame: Frame): string {
  const caption = useRef("");
  if (frame.beat?.kind !== "settle") caption.current = describeBeat(snapshot, frame) ?? describeTurn(snapshot, frame);
  return caption.current;
}
