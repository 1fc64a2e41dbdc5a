import type { ComponentChildren, JSX } from "preact";

/** A filled path or, given a width, a line. */
export type Mark = [path: string, colour: string, width?: number];

export const INK = "#33263b";
export const WHITE = "#fff";
export const CREAM = "#fff6e0";
export const GOLD = "#ffc83d";
export const RED = "#f0484f";
export const GREEN = "#35a853";
export const SHADE = "#0002";
export const SHINE = "#fff7";
export const BLUSH = "#ff6b8188";

export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x},${y}m${-rx} 0a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** A rounded rectangle, by its centre. */
export function box(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x},${y}m${-across / 2} ${-height / 2}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`;
}

/** Joins what `draw` makes of `count` points round a circle, clockwise from the top. */
export function around(count: number, draw: (x: number, y: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return draw(+Math.sin(angle).toFixed(3), -Math.cos(angle).toFixed(3), index);
  }).join("");
}

export function star(x: number, y: number, r: number, points = 5, waist = 0.5): string {
  return `${around(points * 2, (dx, dy, index) => {
    const reach = index % 2 ? r * waist : r;
    return `${index ? "L" : "M"}${x + dx * reach},${y + dy * reach}`;
  })}z`;
}

/** A path and its reflection in x = 0. Only a number that a comma follows is taken for an x. */
export function pair(path: string): string {
  return path + path.replace(/-?[\d.]+,/g, (x) => ` ${-Number.parseFloat(x)},`);
}

/** The edge round some shapes, to be drawn under them. */
export function edgeOf(marks: Mark[], width: number, colour: string): Mark[] {
  return marks.map(([path, , own = 0]) => [path, colour, own + width]);
}

/** Shapes that share one outline. */
export function outlined(marks: Mark[], width: number, colour: string = INK): Mark[] {
  return [...edgeOf(marks, width, colour), ...marks];
}

export function Drawing({ marks }: { marks: Mark[] }): JSX.Element {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      {marks.map(([d, colour, width]) =>
        width ? <path d={d} stroke={colour} stroke-width={width} /> : <path d={d} fill={colour} />,
      )}
    </g>
  );
}

/** Its marks lie under its children. */
interface Contents {
  marks?: Mark[];
  children?: ComponentChildren;
}

interface Placing extends Contents {
  x: number;
  y: number;
  scale?: number;
  turn?: number;
}

export function At({ x, y, scale = 1, turn = 0, marks, children }: Placing): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})rotate(${turn})scale(${scale})`}>
      {marks && <Drawing marks={marks} />}
      {children}
    </g>
  );
}

/** A picture that says nothing to a screen reader. By default it is 64 across, with the origin in the middle. */
export function Picture(props: Contents & { name: string; view?: string }): JSX.Element {
  return (
    <svg class={props.name} viewBox={props.view ?? "-32 -32 64 64"} aria-hidden="true">
      {props.marks && <Drawing marks={props.marks} />}
      {props.children}
    </svg>
  );
}
