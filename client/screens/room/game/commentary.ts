import { useEffect, useRef } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { useServer } from "../../../backend/backend.ts";
import { language, t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { type Cue, playBeat, playCue } from "../../../sound/sounds.ts";
import { speak } from "../../../sound/speech.ts";
import { voice } from "../../../storage/preferences.ts";
import { useAudible } from "../../common/sound-button.tsx";
import { describeWin } from "../ending/ending.tsx";
import type { Frame } from "../playback/playback.ts";
import { countingOptions } from "../playback/use-playback.ts";
import { isController } from "../seats/seating.ts";

/** Whose turn it is, as the screen has it so far. */
export function describeTurn(snapshot: Snapshot, { game, moves }: Frame): string {
  const { view, me } = snapshot;
  const name = nameOf(view.seats[game.turn]);
  const isMine = me.seats.includes(game.turn);
  if (game.winner !== null) return describeWin(snapshot);
  if (view.phase === "paused") return t.game.paused;
  if (game.dice) return isMine ? t.game.pick(name) : t.game.picking(name, ...game.dice);
  if (moves[moves.length - 1]?.seat === game.turn) return (isMine ? t.game.again : t.game.againFor)(name);
  return (isMine ? t.game.yourTurn : t.game.turnOf)(name);
}

/** What is happening in the middle of a move, if it is worth a word. */
function describeBeat({ beat, face }: Frame): string | undefined {
  if (!beat || beat.kind === "tumble" || beat.kind === "settle") return undefined;
  if (beat.kind === "reveal" || beat.kind === "hop") return face === 6 ? t.game.moments.six : undefined;
  return t.game.moments[beat.kind];
}

/** The words under Roll. They stay as they are while a piece settles, which is too brief for new ones. */
export function useCaption(snapshot: Snapshot, frame: Frame): string {
  const caption = useRef("");
  if (frame.beat?.kind !== "settle") caption.current = describeBeat(frame) ?? describeTurn(snapshot, frame);
  return caption.current;
}

export interface Commentator {
  cue(cue: Cue): void;
  say(text: string): void;
}

/** Everything that is heard or felt. It follows the frame, so it gives nothing away, and it never talks over a question. */
export function useCommentary(snapshot: Snapshot, frame: Frame, isAsking: boolean): Commentator {
  const audible = useAudible() && !isController(snapshot);
  const muted = useServer()?.muted === true;
  const cue = (name: Cue): void => void (audible && playCue(name));
  const say = (text: string): void => void (audible && voice.get() && !isAsking && speak(text, language.get()));
  const { beat, game } = frame;

  useEffect(() => {
    if (!beat) return;
    if (audible) playBeat(beat);
    if (beat.kind === "hop") {
      // Counting can be chosen on a phone, so it does not wait for the voice to be switched on at the TV.
      if (audible && countingOptions(snapshot).spoken.includes(beat.seat)) speak(String(beat.to), language.get());
    } else if (beat.kind !== "reveal" && describeBeat(frame)) say(describeBeat(frame) ?? "");
  }, [beat]);

  useEffect(() => {
    say(describeTurn(snapshot, frame));
    if (game.winner !== null) return cue("win");
    const { view, me } = snapshot;
    const isMine = me.seats.includes(game.turn);
    if (view.phase !== "playing") return;
    if (isMine || (view.tv && view.seats[game.turn]?.kind === "human")) cue("turn");
    // Before the first tap, asking to vibrate is an error.
    if (isMine && !muted && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(60);
  }, [game.rollNo, snapshot.view.phase === "paused"]);

  return { cue, say };
}
