import type { Beat } from "../../../../shared/game/beats.ts";
import type { Card } from "../../../../shared/game/cards.ts";
import { tune } from "../../../sound/sounds.ts";
import type { Note } from "../../../sound/synth.ts";

const FLIP: Note = { pitch: 10, bend: 30, length: 0.12, wave: "sine", volume: 0.1 };

const CARDS: Record<Card, Note[]> = {
  step: tune([7, 11, 14], 0.15, { at: 0.25, length: 0.09, volume: 0.24 }),
  two: tune([16, 16, 23, 23], 0.1, { at: 0.25, length: 0.12 }),
  shield: tune([7, 14, 19, 26], 0.05, { at: 0.25, length: 0.9, volume: 0.1 }),
  nudge: tune([-2, -2, 3], 0.16, { at: 0.25, length: 0.12, wave: "square", volume: 0.06 }),
  banana: tune([0, 3, 6, 7, 12], 0.14, { at: 0.25, length: 0.06, volume: 0.24 }),
};

export function notesOf(beat: Beat): Note[] {
  const seconds = beat.ms / 1000;
  switch (beat.kind) {
    case "card":
      return [FLIP, ...CARDS[beat.card]];
    case "nudge":
      return [{ pitch: 9, bend: -8, length: 0.3, volume: 0.3 }];
    case "slip":
      return [
        ...tune([19, 21, 19, 21], seconds / 16, { length: 0.08, wave: "sine" }),
        { pitch: 12, bend: 33, at: seconds * 0.26, length: seconds * 0.4, wave: "sine", volume: 0.24 },
        { pitch: 0, bend: -18, at: seconds * 0.68, length: 0.2, volume: 0.32 },
      ];
    case "block":
      return tune([24, 30, 35], 0.012, { length: 0.8, volume: 0.12 });
    case "draw":
      return [FLIP, { pitch: 28, at: 0.12, wave: "sine", volume: 0.1 }];
    default:
      return [];
  }
}
