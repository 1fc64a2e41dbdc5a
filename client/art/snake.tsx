import type { JSX } from "preact";
import { BLUSH, Drawing, INK, type Mark, oval, RED, SHADE, SHINE, WHITE } from "./drawing.tsx";
import { distance, facing, type Span, sample, spineAt } from "./geometry.ts";
import { SKIN_COLOURS } from "./skins.ts";
import "./themes.css";

interface SnakeProps extends Span {
  /** Picks its colour and its pattern. */
  index?: number | undefined;
  plain?: boolean | undefined;
}

const SKULL = "M-27,2C-29,-17 -12,-23 2,-19C12,-15 35,-14 35,3C35,19 14,23 -2,23C-16,23 -26,16 -27,2";
const BROWS = oval(-9, -17, 12) + oval(11, -18, 11);
const PALE = "#fff6d8";
const DARK = "#33263b55";

function skinOf(index: number): string {
  return `var(--snake-${index % SKIN_COLOURS})`;
}

/** A head in hundredths of a square, looking right. */
function face(skin: string, gulping: boolean): Mark[] {
  const mouth: Mark[] = gulping
    ? [
        [oval(4, 8, 22, 14), "#7a1230"],
        [oval(4, 17, 12, 5), RED],
      ]
    : [
        ["M18,15Q24,25 33,25l6-4m-6 4 4 5", RED, 3.6],
        ["M-9,6Q8,21 30,9M-12,8l5-4", INK, 2.6],
      ];
  return [
    [SKULL + BROWS, INK, 5.5],
    [SKULL, skin],
    [BROWS, skin],
    [oval(-16, 9, 6, 4.5), BLUSH],
    ...mouth,
    [oval(-8, -16, 9) + oval(11, -17, 8), WHITE],
    [oval(-5.5, -15, 4.8) + oval(13, -16, 4.4) + oval(22, -3, 1.4) + oval(29, -4, 1.3), INK],
    [oval(-4, -17, 1.7) + oval(14.5, -18, 1.5), WHITE],
  ];
}

/** The head alone, at the origin and with its mouth wide open. */
export function GulpingHead({ index = 0 }: Pick<SnakeProps, "index">): JSX.Element {
  return <Drawing marks={face(skinOf(index), true)} />;
}

/** A place on the skin: `share` of the way down, and from -1 at one flank to 1 at the other. */
function skinAt(span: Span, share: number, across: number): string {
  const here = spineAt(span, share);
  const next = spineAt(span, share + 0.001);
  const length = distance(span.from, span.to);
  const taper = Math.min(1, ((1 - share) * length) / Math.min(1.7, length * 0.75));
  const girth = 0.014 + 0.14 * Math.sin((taper * Math.PI) / 2);
  const reach = (facing(span) * across * girth) / (distance(here, next) || 1);
  return `${(here.x + (next.y - here.y) * reach).toFixed(3)},${(here.y - (next.x - here.x) * reach).toFixed(3)}`;
}

/** The strip of skin between two lines down the body. */
function strip(span: Span, left: number, right: number, start = 0, end = 1): string {
  const steps = Math.ceil(distance(span.from, span.to) * (end - start) * 16) + 1;
  const side = (across: number): string[] =>
    sample(steps, (part) => skinAt(span, start + (end - start) * part, across));
  return `M${[...side(left), ...side(right).reverse()].join(" ")}z`;
}

function pattern(span: Span, index: number): string {
  const count = Math.ceil(distance(span.from, span.to) * 3.8) + 1;
  const step = 1 / count;
  return sample(count, (share) => {
    if (share === 0 || share > 1 - step * 1.5) return "";
    const at = (along: number, across: number): string => skinAt(span, share + along * step, across);
    if (index % 3 === 1) return strip(span, -1, 0.5, share - step * 0.2, share + step * 0.2);
    if (index % 3 === 2) return `M${at(-0.42, -0.28)} ${at(0, 0.35)} ${at(0.42, -0.28)} ${at(0, -0.9)}z`;
    return `M${at(-0.25, -0.28)}C${at(-0.25, 0.3)} ${at(0.25, 0.3)} ${at(0.25, -0.28)}C${at(0.25, -0.86)} ${at(-0.25, -0.86)} ${at(-0.25, -0.28)}`;
  }).join("");
}

export function SnakeBody({ index = 0, plain, ...span }: SnakeProps): JSX.Element {
  const body = strip(span, -1, 1);
  const detail: Mark[] = plain
    ? []
    : [
        [strip(span, 0.5, 1), SHINE],
        [pattern(span, index), index % 3 === 1 || index % SKIN_COLOURS === 4 ? DARK : PALE],
      ];
  return (
    <g>
      {!plain && <path d={body} fill={SHADE} transform="translate(.04 .07)" />}
      <Drawing marks={[[body, INK, 0.055], [body, skinOf(index)], ...detail]} />
    </g>
  );
}

export function SnakeHead({ index = 0, ...span }: SnakeProps): JSX.Element {
  return (
    <g transform={`translate(${span.from.x} ${span.from.y})scale(${facing(span) / 100} .01)rotate(-8)`}>
      <Drawing marks={face(skinOf(index), false)} />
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
