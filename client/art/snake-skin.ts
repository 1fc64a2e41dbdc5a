import { distance, facing, type Span, sample, spineAt } from "./geometry.ts";

/** Half a snake's width, in hundredths of a square. */
export const FLANK = 15;

/** A point `along` the spine from the head and `across` towards the belly, on a body that narrows to its tail. */
function skinAt(span: Span, along: number, across: number): string {
  const length = distance(span.from, span.to);
  const share = Math.min(1, along / 100 / length);
  const here = spineAt(span, share);
  const next = spineAt(span, share + 0.001);
  const taper = Math.min(1, ((1 - share) * length) / Math.min(1.7, length * 0.75));
  const girth = 0.1 + 0.92 * Math.sin((taper * Math.PI) / 2);
  const reach = (facing(span) * across * girth) / (distance(here, next) || 1);
  return `${(here.x * 100 + (next.y - here.y) * reach).toFixed(1)},${(here.y * 100 - (next.x - here.x) * reach).toFixed(1)}`;
}

/** The strip of skin between two lines down the whole body, with a corner at every `step`. */
export function strip(span: Span, left: number, right: number, step = 6): string {
  const length = distance(span.from, span.to) * 100;
  const side = (across: number): string[] =>
    sample(Math.ceil(length / step), (share) => skinAt(span, share * length, across));
  return `M${[...side(left), ...side(right).reverse()].join(" ")}z`;
}

/** Bends a path of absolute `x,y` points on to the body, `along` from the head. */
export function bend(span: Span, path: string, along: number): string {
  return path.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => skinAt(span, along + Number(x), Number(y)));
}

/** The same, again at about every `gap` from the neck to the tail. */
export function repeat(span: Span, path: string, gap: number): string {
  const length = distance(span.from, span.to) * 100;
  const count = Math.max(0, Math.floor((length - 20) / gap));
  return Array.from({ length: count }, (_, index) => bend(span, path, (index + 1) * gap)).join("");
}

/** An oval that can be bent. */
export function spot(x: number, y: number, rx: number, ry: number = rx): string {
  const [left, right, top, bottom] = [x - rx, x + rx, y - ry * 1.3, y + ry * 1.3].map((value) => value.toFixed(1));
  return `M${left},${y}C${left},${top} ${right},${top} ${right},${y}C${right},${bottom} ${left},${bottom} ${left},${y}z`;
}

/** A ring round the body. */
export function band(x: number, width: number): string {
  const end = x + width;
  return `M${x},${-FLANK}Q${x + 5},0 ${x},${FLANK}L${end},${FLANK}Q${end + 5},0 ${end},${-FLANK}z`;
}
