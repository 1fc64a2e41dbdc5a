import type { JSX } from "preact";
import { At, box, Drawing, Picture } from "../art/drawing.tsx";
import { motif, type Theme } from "./themes.ts";

/** Where pieces wait before their first move. */
export function Tray({ theme, label }: { theme: Theme; label: string }): JSX.Element {
  return (
    <Picture name="board-tray" view="0 0 1000 84">
      <Drawing
        marks={[
          [box(500, 42, 1000, 84, 18), "var(--square)"],
          ["M680,84C730,40 770,66 830,52S940,30 1000,44V66q0 18-18 18z", "var(--tint-0)"],
          ["M44,62V24m-13 13 13-14 13 14", "var(--number,var(--frame-edge))", 8],
        ]}
      />
      <text x="94" y="55">
        {label}
      </text>
      {[770, 855, 940].map((x, index) => (
        <At key={x} x={x} y={44} scale={index % 2 ? 0.85 : 1}>
          <Drawing marks={motif(theme, index)} />
        </At>
      ))}
    </Picture>
  );
}
