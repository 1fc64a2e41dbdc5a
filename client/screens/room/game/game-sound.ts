import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { useServer } from "../../../backend/backend.ts";
import { language } from "../../../i18n/i18n.ts";
import { type Cue, playBeat, playCue } from "../../../sound/sounds.ts";
import { speak } from "../../../sound/speech.ts";
import { voice } from "../../../storage/preferences.ts";
import { useAudible } from "../../common/sound-button.tsx";
import type { Frame } from "../playback/playback.ts";
import { countingOptions } from "../playback/use-playback.ts";
import { isController } from "../seats/seating.ts";
import { describeBeat, describeTurn } from "./captions.ts";

export interface GameSound {
  cue(cue: Cue): void;
  say(text: string): void;
}

/** Everything that is heard or felt. It follows the frame, so it gives nothing away, and it never talks over a question. */
export function useGameSound(snapshot: Snapshot, frame: Frame, isAsking: boolean): GameSound {
  const audible = useAudible() && !isController(snapshot);
  const muted = useServer()?.muted === true;
  const cue = (name: Cue): void => void (audible && playCue(name));
  const say = (text: string): void => void (audible && voice.get() && !isAsking && speak(text, language.get()));
  const { beat, game } = frame;

  useEffect(() => {
    if (!beat) return;
    if (audible) playBeat(beat);
    const caption = describeBeat(snapshot, frame);
    if (beat.kind === "hop") {
      // Counting can be chosen on a phone, so it does not wait for the voice to be switched on at the TV.
      if (audible && countingOptions(snapshot).spoken.includes(beat.seat)) speak(String(beat.to), language.get());
    } else if (caption && beat.kind !== "reveal") say(caption);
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
