import type { JSX } from "preact";
import { At, box, Drawing, type Mark, outlined, SHINE } from "./drawing.tsx";
import { distance, rungGaps, type Span, sample } from "./geometry.ts";

/** A ladder that lies along the x axis from its foot, in hundredths of a square. Its rails are at y = ±18. */
interface LadderFrame {
  length: number;
  /** Lines along the middles of the rails, and of the rungs. */
  rails: string;
  rungs: string;
  /** Joins what `draw` makes at each rung, or at about every `gap`. */
  each(draw: (x: number, index: number) => string, gap?: number): string;
}

export interface LadderLook {
  /** All that a thumbnail shows. */
  colour: string;
  edge: string;
  draw(frame: LadderFrame): Mark[];
}

/** Plain rungs and rails, with a light along the rails. */
export function timber({ length, each }: LadderFrame, rail: string, rung: string, edge: string): Mark[] {
  const rails = [-18, 18].map((y) => box(length / 2, y, length + 30, 8, 4)).join("");
  return [
    ...outlined([[each((x) => box(x, 0, 6.5, 36, 0)), rung]], 6, edge),
    ...outlined([[rails, rail]], 6.5, edge),
    [`M-11,-19.5H${length + 11}M-11,16.5H${length + 11}`, SHINE, 2],
  ];
}

export const WOODEN_LADDER: LadderLook = {
  colour: "#de9a48",
  edge: "#5e3413",
  draw: (frame) => [
    ...timber(frame, "#de9a48", "#f7d194", "#5e3413"),
    [frame.each((x) => `M${x},-18h0m0 36h0`), "#5e3413", 2.6],
  ],
};

function frameOf(span: Span): LadderFrame {
  const length = Math.round(distance(span.from, span.to) * 100);
  const each: LadderFrame["each"] = (draw, gap) =>
    sample(gap ? Math.ceil(length / gap) : rungGaps(span), (share) => Math.round(share * length))
      .map(draw)
      .join("");
  return { length, each, rails: `M-11,-18H${length + 11}M-11,18H${length + 11}`, rungs: each((x) => `M${x},-18v36`) };
}

interface LadderProps extends Span {
  look?: LadderLook | undefined;
  /** In two strokes, for a thumbnail. */
  plain?: boolean | undefined;
}

export function Ladder({ from, to, look = WOODEN_LADDER, plain }: LadderProps): JSX.Element {
  const frame = frameOf({ from, to });
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const lines = frame.rails + frame.rungs;
  return (
    <>
      {!plain && (
        <At x={from.x + 0.035} y={from.y + 0.055} turn={turn} scale={0.01}>
          <g class="jump-shadow">
            <Drawing marks={[[lines, "#0003", 13]]} />
          </g>
        </At>
      )}
      <At
        x={from.x}
        y={from.y}
        turn={turn}
        scale={0.01}
        marks={plain ? outlined([[lines, look.colour, 7]], 4, look.edge) : look.draw(frame)}
      />
    </>
  );
}
