import type { JSX } from "preact";
import type { DieStyle } from "../../shared/room/looks.ts";
import { At, box, GOLD, INK, type Mark, outlined, oval, SHINE, star, WHITE } from "./drawing.tsx";

interface Design {
  shape: string;
  top: string;
  side: string;
  texture: Mark[];
  /** Without one, the face shows a numeral. */
  pip?: (x: number, y: number) => Mark[];
}

// biome-ignore format: one line for each part of a design
const DESIGNS: Record<DieStyle, Design> = {
  pips: {
    shape: box(0, 0, 53, 53, 12), top: "#fffdf7", side: "#d9c9a8", texture: [],
    pip: (x, y) => [[oval(x, y, 5.6), INK], [oval(x - 1.6, y - 1.8, 1.3), SHINE]],
  },
  numerals: {
    shape: box(0, 0, 53, 53, 5), top: "#e8434b", side: "#a32431", texture: [[box(0, 0, 43, 43, 4), WHITE]],
  },
  paws: {
    shape: "M0,-28C21,-28 28,-21 28,0S21,27 0,27S-28,21 -28,0S-21,-28 0,-28", top: "#f2c487", side: "#b97c3c",
    texture: [["M-23,-9Q-4,-2 22,-11M-24,8Q6,2 24,10M-12,22Q2,19 13,22M-12,-22Q0,-20 11,-23", "#dda763", 1]],
    pip: (x, y) => [[oval(x, y + 2.2, 4, 3.2) + oval(x - 4.6, y - 1.6, 1.7) + oval(x + 4.6, y - 1.6, 1.7) + oval(x - 1.8, y - 4, 1.7) + oval(x + 1.8, y - 4, 1.7), "#552c12"]],
  },
  gems: {
    shape: "M-16,-27H16L27,-16V16L16,27H-16L-27,16V-16z", top: "#d12f8a", side: "#86175a",
    texture: [["M-16,-27H16L14,-22H-14L-22,-14V14L-27,16V-16z", SHINE], ["M27,-16V16L16,27H-16L-14,22H14L22,14V-14z", "#0003"]],
    pip: (x, y) => [[star(x, y, 6.7, 2, 0.95), WHITE], [`M${x},${y}h6.4l-6.4 6.7z`, "#ffc9e8"]],
  },
  stars: {
    shape: oval(0, 0, 28.5, 27.5), top: "#43349c", side: "#271d66",
    texture: [[oval(0, 0, 26, 25), "#8b7be8", 1]],
    pip: (x, y) => [[star(x * 0.9, y * 0.95, 6.6), GOLD]],
  },
};

/** Places on a three-by-three grid, in reading order. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** Drawn, since a system font's 1 and 4 are seldom the ones taught in school. */
const NUMERALS = [
  "M-5,-9L1,-14V14",
  "M-8,-8C-6,-18 12,-15 7,-3Q4,3 -8,14H9",
  "M-7,-11C3,-20 15,-4 -1,-1C16,0 6,21 -8,11",
  "M-3,-14L-10,6H10M4,-5V14",
  "M7,-14H-5L-7,-2C13,-9 14,22 -8,12",
  "M5,-14C-11,-13 -13,14 0,14C12,14 11,-3 0,-3Q-6,-3 -8,4",
];

/** One face for use inside a larger picture: 64 across, centred on the origin. Any number but 1 to 6 is blank. */
export function DieFace({ look, face }: { look: DieStyle; face: number }): JSX.Element {
  const { shape, top, side, texture, pip } = DESIGNS[look];
  const marks: Mark[] = pip
    ? [...(PIPS[face - 1] ?? "")].flatMap((place) => pip(((+place % 3) - 1) * 13, (Math.floor(+place / 3) - 1) * 13.5))
    : [[NUMERALS[face - 1] ?? "", INK, 5.5]];
  return (
    <>
      <At x={0} y={2.5} marks={outlined([[shape, side]], 4)} />
      <At x={0} y={-2.5} marks={[[shape, INK, 4]]} />
      <At x={0} y={0.5} marks={[[shape, side]]} />
      <At x={0} y={-2.5} marks={[[shape, top], ...texture, ...marks]} />
    </>
  );
}
