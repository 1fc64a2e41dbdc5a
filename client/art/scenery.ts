import { type Mark, oval } from "./drawing.tsx";

/** A piece of a scene: a mark, or SVG markup made by a function here. */
export type Part = Mark | string;

export type Spot = [x: number, y: number, scale?: number, turn?: number];
export type Area = [left: number, top: number, right: number, bottom: number];

/** How far a scene reaches round its board, which covers 0 to 100 each way. */
export const WHOLE_SCENE: Area = [-150, -100, 250, 260];
const [LEFT, TOP, RIGHT, BOTTOM] = WHOLE_SCENE;

let lastId = 0;
const newId = (): string => `p${++lastId}`;

export function markup(parts: Part[]): string {
  return parts
    .map((part) => {
      if (typeof part === "string") return part;
      const [path, colour, width] = part;
      const d = path.replace(/(\.\d\d)\d+/g, "$1");
      return width
        ? `<path d='${d}' stroke='${colour}' stroke-width='${width}'/>`
        : `<path d='${d}' fill='${colour}'/>`;
    })
    .join("");
}

/** Draws `parts` at each spot. A negative scale faces the other way. */
export function put(parts: Part[], ...spots: Spot[]): string {
  const id = newId();
  const copies = spots.map(
    ([x, y, scale = 1, turn = 0]) =>
      `<use href='#${id}' transform='translate(${x} ${y})rotate(${turn})scale(${scale} ${Math.abs(scale)})'/>`,
  );
  return `<defs><g id='${id}'>${markup(parts)}</g></defs>${copies.join("")}`;
}

/** Copies of `parts`, turned about the origin. */
export function fan(parts: Part[], ...turns: number[]): string {
  return put(parts, ...turns.map((turn): Spot => [0, 0, turn < 0 ? -1 : 1, turn]));
}

export function faint(opacity: number, ...parts: Part[]): string {
  return `<g opacity='${opacity}'>${markup(parts)}</g>`;
}

/** A filled shape, with `parts` cut to fit it. */
export function inside(path: string, colour: string, ...parts: Part[]): string {
  const id = newId();
  return `<clipPath id='${id}'>${markup([[path, colour]])}</clipPath><g clip-path='url(#${id})'>${markup([[path, colour], ...parts])}</g>`;
}

function stops(colours: string[]): string {
  return colours
    .map((colour, index) => `<stop offset='${index / (colours.length - 1)}' stop-color='${colour}'/>`)
    .join("");
}

/** A shape whose colours blend from the height `top` to the height `bottom`. */
export function wash(path: string, top: number, bottom: number, ...colours: string[]): string {
  const id = newId();
  return `<linearGradient id='${id}' gradientUnits='userSpaceOnUse' x2='0' y1='${top}' y2='${bottom}'>${stops(colours)}</linearGradient>${markup([[path, `url(#${id})`]])}`;
}

export function glow(x: number, y: number, r: number, colour: string): string {
  const id = newId();
  return `<radialGradient id='${id}'><stop stop-color='${colour}'/><stop offset='1' stop-color='${colour}' stop-opacity='0'/></radialGradient>${markup([[oval(x, y, r), `url(#${id})`]])}`;
}

export function rect(left: number, top: number, right: number, bottom: number): string {
  return `M${left},${top}H${right}V${bottom}H${left}z`;
}

/** Everything below a height. */
export const below = (y: number): string => rect(LEFT, y, RIGHT, BOTTOM);
export const EVERYWHERE = below(TOP);

/** From 0 to 1, with no pattern that the eye can see, and the same on every device. */
function jitter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 437.585) % 1;
}

/** Joins what `draw` makes at every `gap` across the whole scene. */
export function across(gap: number, draw: (x: number, chance: number) => string): string {
  return Array.from({ length: Math.ceil((RIGHT - LEFT) / gap) + 1 }, (_, index) =>
    draw(LEFT + index * gap, jitter(index + gap)),
  ).join("");
}

const ground = (y: number, edge: string): string => `M${LEFT},${BOTTOM}V${y}${edge}V${BOTTOM}z`;

/** Land whose edge rolls up and down about a height. */
export function hills(y: number, rise: number, gap: number): string {
  let way = 1;
  return ground(
    y,
    across(gap, (x, chance) => {
      way = -way;
      return `S${x - gap / 2},${y + way * rise * (0.4 + chance)} ${x},${y + way * rise * (0.4 + chance)}`;
    }),
  );
}

/** An edge of round tops, for bushes and clouds. A negative `rise` makes waves. */
export function billows(y: number, rise: number, gap: number): string {
  return ground(
    y,
    across(
      gap,
      (x, chance) => `A${gap * 0.56} ${Math.abs(rise)} 0 0 ${rise > 0 ? 1 : 0} ${x + gap},${y + (chance - 0.5) * rise}`,
    ),
  );
}

/** Spots spread evenly over an area, back to front, of sizes about `scale`. */
export function scatter(count: number, [left, top, right, bottom]: Area, scale = 1, tilt = 0): Spot[] {
  return Array.from({ length: count }, (_, index): Spot => {
    const seed = index + count + top;
    const x = left + (right - left) * ((Math.abs(seed) * 0.618034 + jitter(seed) * 0.09) % 1);
    const y = top + ((bottom - top) * (index + 0.5)) / count;
    return [
      +x.toFixed(1),
      +y.toFixed(1),
      +(scale * (0.7 + 0.6 * jitter(seed + 1))).toFixed(2),
      Math.round((jitter(seed + 2) - 0.5) * 2 * tilt),
    ];
  });
}

/** The same short line at many spots, as one mark: grass, ripples, or with `h0`, dots. */
export function specks(count: number, area: Area, steps: string, colour: string, width: number): Mark {
  return [
    scatter(count, area)
      .map(([x, y]) => `M${x},${y}${steps}`)
      .join(""),
    colour,
    width,
  ];
}
