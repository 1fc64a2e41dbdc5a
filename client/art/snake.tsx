import type { JSX } from "preact";
import { BLUSH, Drawing, INK, type Mark, outlined, oval, RED, SHINE, WHITE } from "./drawing.tsx";
import { facing, type Span } from "./geometry.ts";
import { SKIN_COLOURS } from "./skins.ts";
import { band, bend, FLANK, repeat, spot, strip } from "./snake-skin.ts";

/** Stands for a snake's own colour in its marks. */
export const SKIN = "currentColor";

/**
 * In hundredths of a square. On the body, x runs towards the tail, the back is at y = -15 and the belly at y = 15,
 * and every point is an absolute `x,y`. The head is at the origin, and looks right.
 */
export interface SnakeLook {
  skins: [string, string, string, string, string];
  /** The snakes take these in turn. Each repeats down the body at every `gap`, as do the `fins`. */
  patterns: Mark[][];
  gap: number;
  fins?: Mark[];
  belly?: string;
  /** Once, at the neck: under the body, and over it. */
  wings?: Mark[];
  collar?: Mark[];
  /** Behind the head, and in front of it. */
  crest?: Mark[];
  hat?: Mark[];
}

export const PLAIN_SNAKE: SnakeLook = {
  skins: ["#58c04d", "#ff6b5e", "#45a8f5", "#b07cf2", "#ffc233"],
  patterns: [
    [[spot(0, -4, 6.5, 6), "#fff6d8"]],
    [[band(-5, 10), "#33263b55"]],
    [["M-11,-4L0,5L11,-4L0,-13z", "#fff6d8"]],
  ],
  gap: 26,
};

export type SnakeMood = "gaping" | "laughing";

interface Skinned {
  look?: SnakeLook | undefined;
  /** Picks its colour and its pattern. */
  index?: number | undefined;
  /** With fewer marks, for a thumbnail. */
  plain?: boolean | undefined;
}

const SKULL = "M-27,2C-29,-17 -12,-23 2,-19C12,-15 35,-14 35,3C35,19 14,23 -2,23C-16,23 -26,16 -27,2";
const BROWS = oval(-9, -17, 12) + oval(11, -18, 11);
const WHITES: Mark = [oval(-8, -16, 9) + oval(11, -17, 8), WHITE];
const NOSTRILS = oval(22, -3, 1.4) + oval(29, -4, 1.3);
const PUPILS: Mark = [oval(-5.5, -15, 4.8) + oval(13, -16, 4.4) + NOSTRILS, INK];
const TONGUE: Mark = ["M18,15Q24,25 33,25l6-4m-6 4 4 5", RED, 3.6];

// biome-ignore format: one line for each face
const FACES: Record<SnakeMood | "calm", Mark[]> = {
  calm: [TONGUE, ["M-9,6Q8,21 30,9M-12,8l5-4", INK, 2.6], WHITES, PUPILS, [oval(-4, -17, 1.7) + oval(14.5, -18, 1.5), WHITE]],
  gaping: [[oval(8, 9, 17, 12), "#7a1230"], [oval(8, 16, 10, 4.5), RED], WHITES, [oval(-6, -16, 3) + oval(12, -17, 2.8), INK]],
  laughing: [["M-11,3Q10,8 31,2C28,26 -6,26 -11,3", "#7a1230"], [oval(10, 16, 9, 4), RED], ["M-15,-14q6-10 13 0M5,-15q6-10 12 0", INK, 3.2], [NOSTRILS, INK]],
};

/** A head alone, at the origin. */
export function SnakeFace({ look = PLAIN_SNAKE, index = 0, plain, mood }: Skinned & { mood?: SnakeMood }): JSX.Element {
  const features: Mark[] = plain ? [WHITES, PUPILS] : [[oval(-16, 9, 6, 4.5), BLUSH], ...FACES[mood ?? "calm"]];
  const marks: Mark[] = [[SKULL + BROWS, INK, 5.5], [SKULL, SKIN], [BROWS, SKIN], ...features];
  return (
    <g style={{ color: look.skins[index % SKIN_COLOURS] }}>
      <Drawing marks={plain ? marks : [...(look.crest ?? []), ...marks, ...(look.hat ?? [])]} />
    </g>
  );
}

function bodyOf(span: Span, look: SnakeLook, index: number): Mark[] {
  const once = (marks: Mark[] = []): Mark[] => marks.map(([path, ...paint]) => [bend(span, path, 0), ...paint]);
  const often = (marks: Mark[] = []): Mark[] =>
    marks.map(([path, ...paint]) => [repeat(span, path, look.gap), ...paint]);
  const body = strip(span, -FLANK, FLANK);
  return [
    ...once(look.wings),
    ...often(look.fins),
    ...outlined([[body, SKIN]], 5.5),
    [strip(span, FLANK / 2, FLANK), look.belly ?? SHINE],
    ...often(look.patterns[index % look.patterns.length]),
    ...once(look.collar),
  ];
}

export function SnakeBody({ look = PLAIN_SNAKE, index = 0, plain, ...span }: Skinned & Span): JSX.Element {
  const outline = strip(span, -FLANK, FLANK, 14);
  return (
    <g transform="scale(.01)" style={{ color: look.skins[index % SKIN_COLOURS] }}>
      {!plain && <path class="jump-shadow" d={outline} fill="#0003" transform="translate(5 8)" />}
      <Drawing marks={plain ? outlined([[outline, SKIN]], 5.5) : bodyOf(span, look, index)} />
    </g>
  );
}

export function SnakeHead({ from, to, ...skinned }: Skinned & Span): JSX.Element {
  return (
    <g transform={`translate(${from.x} ${from.y})scale(${facing({ from, to }) / 100} .01)rotate(-8)`}>
      <SnakeFace {...skinned} />
    </g>
  );
}

export function Snake(span: Span): JSX.Element {
  return (
    <>
      <SnakeBody {...span} />
      <SnakeHead {...span} />
    </>
  );
}
