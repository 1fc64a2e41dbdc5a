import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as z from "zod/mini";
import { SYSTEM_CLOCK } from "../../../../shared/referee/clock.ts";
import type { Snapshot, View } from "../../../../shared/room/view.ts";
import { useValue } from "../../../browser/observable.ts";
import { prefersReducedMotion } from "../../../browser/reduced-motion.ts";
import { preference, voice } from "../../../storage/preferences.ts";
import { type Frame, Playback, type PlaybackOptions } from "./playback.ts";

const uncounted = preference("uncounted", z.nullable(z.object({ gameId: z.string(), index: z.number() })), null);

export function isCounter({ seats, counting }: View, seat: number): boolean {
  return seats[seat]?.kind === "human" && (seats[seat].counting ?? counting);
}

/**
 * A child taps their count out on their own screen. With a TV there is no board under their finger, so the TV counts
 * each hop aloud, and the phones keep step with it.
 */
export function countingOptions({ view, me }: Snapshot): Pick<PlaybackOptions, "counting" | "spoken"> {
  const counters = view.seats.flatMap((_, seat) => (isCounter(view, seat) ? [seat] : []));
  if (view.tv) return { counting: [], spoken: counters };
  return {
    counting: me.seats.filter((seat) => counters.includes(seat)),
    spoken: voice.get() ? me.seats.filter((seat) => !counters.includes(seat)) : [],
  };
}

/** For one game: a new game needs a new component, which is what keeps the old one's timers out of it. */
export function usePlayback(room: Snapshot): [frame: Frame, counted: () => void] {
  const latest = useRef(room);
  latest.current = room;
  const options = (): PlaybackOptions => ({
    hidden: document.hidden,
    reducedMotion: prefersReducedMotion(),
    ...countingOptions(latest.current),
  });
  const [playback] = useState(() => new Playback(room, SYSTEM_CLOCK, options, uncounted));
  useLayoutEffect(() => {
    const follow = (): void => playback.follow(room);
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [room]);
  useLayoutEffect(() => () => playback.stop(), []);
  return [useValue(playback.frame), () => playback.counted()];
}
