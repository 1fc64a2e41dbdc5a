import { type Beat, JUMP_SHARES } from "../../shared/game/beats.ts";
import { type Note, play } from "./synth.ts";

export type Cue = "turn" | "win" | "join" | "miss" | "found";

/** Any run of these sounds well together. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export function tune(pitches: number[], gap: number, voice: Partial<Note> = {}): Note[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: (voice.at ?? 0) + index * gap }));
}

const CUES: Record<Cue, Note[]> = {
  turn: tune([16, 21], 0.12, { wave: "sine", length: 0.45 }),
  win: [
    ...tune([7, 12, 16, 19, 16, 19], 0.13),
    ...tune([12, 16, 19, 24], 0.02, { at: 0.82, length: 1.2, volume: 0.1 }),
  ],
  join: tune([7, 12, 16], 0.07, { wave: "sine" }),
  miss: tune([4, 2], 0.14, { wave: "sine", length: 0.25 }),
  found: tune([12, 16, 19, 24], 0.06, { length: 0.3 }),
};

function notesOf(beat: Beat): Note[] {
  const seconds = beat.ms / 1000;
  const [setsOff, arrives] = [seconds * JUMP_SHARES.setsOff, seconds * JUMP_SHARES.arrives];
  const knock = { length: 0.04, bend: -4, volume: 0.12 };
  switch (beat.kind) {
    case "tumble":
      return tune([14, 9, 17, 11, 15, 8], seconds / 6, knock);
    case "reveal":
      return [
        { pitch: 2, bend: -12, length: 0.1, volume: 0.25 },
        ...(beat.die === 6 ? tune([24, 28, 31, 36], 0.055, { wave: "sine", at: 0.06, volume: 0.09 }) : []),
      ];
    case "hop":
      return [{ pitch: 7 + (PENTATONIC[beat.count - 1] ?? 0), at: seconds * 0.7, wave: "sine", volume: 0.2 }];
    case "climb":
      return [
        ...tune([19, 24], setsOff / 4, { wave: "sine", length: 0.25, volume: 0.12 }),
        { pitch: 0, bend: 12, at: setsOff * 0.7, length: setsOff * 0.3, wave: "sine" },
        ...tune(PENTATONIC.slice(2, -1), (arrives - setsOff) / 8, { at: setsOff }),
        ...tune([16, 19, 24, 28], 0.04, { at: arrives, length: 0.55, volume: 0.1 }),
      ];
    case "slide":
      return [
        ...tune([-3, -4], setsOff / 2.5, { length: setsOff / 2.5, volume: 0.26 }),
        { pitch: 26, bend: -3, at: setsOff, length: arrives - setsOff, wave: "sine", volume: 0.24 },
        { pitch: 0, bend: -16, at: arrives, length: 0.16, volume: 0.32 },
        ...tune([12, 10, 8], 0.09, { at: arrives + 0.18, length: 0.07, bend: 4, volume: 0.1 }),
      ];
    case "bump":
      return [
        { pitch: 0, bend: -12, volume: 0.3 },
        { pitch: 5, bend: 22, at: 0.08, length: 0.4, wave: "sine" },
      ];
    case "unlock":
      return [{ ...knock, pitch: 26 }, ...tune([12, 19, 24], 0.08, { at: 0.1, length: 0.3 })];
    case "locked":
      return tune([20, 17, 20], 0.07, knock);
    case "overshoot":
      return CUES.miss;
    case "third-six":
      return tune([7, 6, 5], 0.16, { length: 0.28 });
    default:
      return [];
  }
}

export function playBeat(beat: Beat): void {
  if (beat.ms > 0) play(notesOf(beat));
}

export function playCue(cue: Cue): void {
  play(CUES[cue]);
}
