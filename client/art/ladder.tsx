import type { JSX } from "preact";
import { At, box, Drawing, type Mark, outlined, SHADE, SHINE } from "./drawing.tsx";
import { distance, rungGaps, type Span, sample } from "./geometry.ts";
import "./themes.css";

const EDGE = "var(--ladder-edge)";

export function Ladder({ from, to, plain }: Span & { plain?: boolean | undefined }): JSX.Element {
  // Drawn lying along the x axis, in hundredths of a square.
  const length = Math.round(distance(from, to) * 100);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const stops = sample(rungGaps({ from, to }), (share) => Math.round(share * length));
  const rungs = stops.map((x) => box(x, 0, 6.5, 36, 0)).join("");
  const rails = [-18, 18].map((y) => box(length / 2, y, length + 30, 8, 4)).join("");
  const timber = [...outlined([[rungs, "var(--rung)"]], 5, EDGE), ...outlined([[rails, "var(--ladder)"]], 5, EDGE)];
  const detail: Mark[] = [
    [stops.map((x) => box(x + 9, -18, 9, 8, 0) + box(x + 9, 18, 9, 8, 0)).join(""), "var(--band,none)"],
    [`M-11,-19.5H${length + 11}M-11,16.5H${length + 11}`, SHINE, 2],
    [stops.map((x) => `M${x},-18h0m0 36h0`).join(""), EDGE, 2.6],
  ];
  return (
    <g>
      {!plain && (
        <At x={from.x + 0.04} y={from.y + 0.06} turn={turn} scale={0.01}>
          <path d={rails + rungs} fill={SHADE} />
        </At>
      )}
      <At x={from.x} y={from.y} turn={turn} scale={0.01}>
        <Drawing marks={plain ? timber : [...timber, ...detail]} />
      </At>
    </g>
  );
}
