import type { JSX } from "preact";
import { LIKENESSES, type Likeness } from "./characters.ts";
import {
  At,
  box,
  CREAM,
  Drawing,
  edgeOf,
  INK,
  type Mark,
  outlined,
  oval,
  Picture,
  pair,
  SHADE,
  WHITE,
} from "./drawing.tsx";
import { expression, type Mood, type Sitter } from "./portrait.tsx";

const HEAD = { x: 0, y: -10, scale: 0.76 };

const ARMS: Record<Mood | "calm", string> = {
  calm: "M7,12L14,18",
  happy: "M7,13Q17,12 22,3",
  surprised: "M7,13L21,12",
  sad: "M7,12Q11,16 10,21",
};

function body({ colour, glow }: Likeness, mood?: Mood): Mark[] {
  return [
    [pair(ARMS[mood ?? "calm"]), colour, 5.5],
    [pair("M5,20L5,27L8,27"), colour, 6],
    [glow ? box(0, 15, 20, 17, 4) : oval(0, 15, 10.5, 10), colour],
  ];
}

/** A whole character, with a white edge like a cut-out. Its feet are at the foot of a square picture. */
export function Standing({ character, mood }: Sitter): JSX.Element {
  const likeness = LIKENESSES[character];
  const limbs = body(likeness, mood);
  const edge = (width: number, colour: string): JSX.Element => (
    <>
      <Drawing marks={edgeOf(limbs, width, colour)} />
      <At {...HEAD} marks={edgeOf(likeness.shape, width / HEAD.scale, colour)} />
    </>
  );
  const front: Mark = likeness.glow ? [box(0, 17, 10, 6, 2), likeness.glow] : [oval(0, 17, 6, 6), CREAM];
  return (
    <Picture name="portrait">
      {edge(11, INK)}
      {edge(7, WHITE)}
      <Drawing marks={[...outlined(limbs, 2.6), front, [oval(0, 10, 9, 3.5), SHADE]]} />
      <At {...HEAD} marks={[...outlined(likeness.shape, 3.4), ...likeness.features, ...expression(likeness, mood)]} />
    </Picture>
  );
}
