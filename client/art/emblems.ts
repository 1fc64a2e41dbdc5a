import { box, GOLD, INK, type Mark, outlined, oval, pair, RED, SHINE, WHITE } from "./drawing.tsx";

export const CROWN: Mark[] = [
  ...outlined(
    [
      [pair("M0,-17L11,1L24,-11L19,19L0,19"), GOLD],
      [pair(oval(24, -12, 4)) + oval(0, -18, 4), GOLD],
    ],
    4.5,
  ),
  ["M-17,15H17", SHINE, 3],
  [oval(0, 5, 4), RED],
];

/** A hand whose finger taps the middle of the picture. */
export const POINTER: Mark[] = outlined(
  [
    ["M2,4L14,24L4,25M16,16l2 5m5-7 2 5m5-6 3 7", WHITE, 8],
    [oval(23, 27, 13, 11), WHITE],
  ],
  5,
);

export const SHACKLE: Mark[] = outlined([["M-11,0V-11a11 11 0 0 1 22 0V0", "#e3e9f2", 6]], 6);

export const LOCK_BODY: Mark[] = [
  ...outlined([[box(0, 11, 42, 32, 8), GOLD]], 7),
  [oval(0, 8, 5), INK],
  ["M0,9V18", INK, 4.5],
];
