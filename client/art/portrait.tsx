import type { JSX } from "preact";
import type { Character } from "../../shared/room/looks.ts";
import { LIKENESSES, type Likeness } from "./characters.ts";
import { BLUSH, Drawing, edgeOf, INK, type Mark, outlined, oval, Picture, pair, WHITE } from "./drawing.tsx";
import "./art.css";

export type Mood = "happy" | "sad" | "surprised";

export interface Sitter {
  character: Character;
  mood?: Mood | undefined;
}

export function colourOf(character: Character): string {
  return LIKENESSES[character].colour;
}

export function expression({ eye: [x, y], mouth, glow }: Likeness, mood?: Mood): Mark[] {
  const ink = glow ?? INK;
  const marks: Mark[] = glow ? [] : [[pair(oval(x + 5.5, Math.max(y + 8, 3), 3.4, 2.3)), BLUSH]];
  if (mood === "happy") marks.push([pair(`M${x - 3.5},${y + 1.5}Q${x},${y - 5} ${x + 3.5},${y + 1.5}`), ink, 2.4]);
  else if (mood === "surprised")
    marks.push([pair(oval(x, y, 5, 6)), ink, 2], [pair(oval(x, y, 5, 6)), WHITE], [pair(oval(x, y, 2.3)), INK]);
  else marks.push([pair(oval(x, y, 3.3, 4)), ink], [oval(x + 1, y - 1.5, 1.3) + oval(1 - x, y - 1.5, 1.3), WHITE]);
  if (mood === "sad") {
    marks.push([pair(`M${x - 3},${y - 7.5}L${x + 4},${y - 5}`), ink, 1.5]);
    marks.push([`M${x + 3},${Math.max(y + 3, -2)}c6 8-6 8 0 0`, "#bdeeff", 2.4]);
  }
  if (mouth === undefined) return marks;
  // A mouth is as wide as the eyes are far apart.
  const half = x > 10 ? 10 : 4;
  const depth = glow ? 6 : 8;
  if (mood === "happy")
    marks.push([
      `M${-half - 1},${mouth - 1}c0 ${depth} ${2 * half + 2} ${depth} ${2 * half + 2} 0z`,
      glow ?? "#a3203f",
    ]);
  else if (mood === "surprised") marks.push([oval(0, mouth + 3, 3.4, depth / 2), glow ?? "#a3203f"]);
  else if (mood === "sad") marks.push([`M${-half},${mouth + 3}q${half} -5 ${2 * half} 0`, ink, 1.7]);
  else marks.push([`M${-half},${mouth}q${half} ${half + 1} ${2 * half} 0`, ink, 1.7]);
  return marks;
}

/** A character for use inside a larger picture: 64 across, centred on the origin. */
export function Figure({ character, mood }: Sitter): JSX.Element {
  const likeness = LIKENESSES[character];
  const sticker = edgeOf(likeness.shape, 7.5, WHITE);
  return (
    <Drawing
      marks={[...sticker, ...outlined(likeness.shape, 3.2), ...likeness.features, ...expression(likeness, mood)]}
    />
  );
}

export function Portrait(sitter: Sitter): JSX.Element {
  return (
    <Picture name="portrait">
      <Figure {...sitter} />
    </Picture>
  );
}
