import { useLayoutEffect, useState } from "preact/hooks";
import { SYSTEM_CLOCK } from "../../../../shared/referee/clock.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { useValue } from "../../../browser/observable.ts";
import { prefersReducedMotion } from "../../../browser/reduced-motion.ts";
import { counting, voice } from "../../../storage/preferences.ts";
import { type Frame, Playback, type PlaybackOptions } from "./playback.ts";

function currentOptions(): PlaybackOptions {
  return {
    hidden: document.hidden,
    reducedMotion: prefersReducedMotion(),
    counting: counting.get(),
    spoken: voice.get(),
  };
}

/** For one game: a new game needs a new component, which is what keeps the old one's timers out of it. */
export function usePlayback(room: Snapshot): [frame: Frame, counted: () => void] {
  const [playback] = useState(() => new Playback(room, SYSTEM_CLOCK, currentOptions));
  useLayoutEffect(() => {
    const follow = (): void => playback.follow(room);
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [room, useValue(counting)]);
  useLayoutEffect(() => () => playback.stop(), []);
  return [useValue(playback.frame), () => playback.counted()];
}
