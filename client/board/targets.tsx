import type { ComponentChildren, JSX } from "preact";
import { At, Drawing, Picture } from "../art/drawing.tsx";
import { POINTER } from "../art/emblems.ts";
import { centreOf } from "../art/geometry.ts";
import { transformOf } from "./motion.ts";

export interface Target {
  square: number;
  /** A badge in the corner. Without one, the square shows its own number, large. */
  label?: string | undefined;
  tone: "choice" | "hint";
}

interface OnSquareProps {
  size: number;
  square: number;
  look: string;
  children: ComponentChildren;
}

function OnSquare({ size, square, look, children }: OnSquareProps): JSX.Element {
  return (
    <div class={`board-target ${look}`} style={{ transform: transformOf({ ...centreOf(size, square), scale: 1 }) }}>
      <Picture name="portrait">{children}</Picture>
    </div>
  );
}

/** A badge sticks out of its square, so all the badges are drawn after all the rings. */
export function TargetMarks({ size, targets }: { size: number; targets: readonly Target[] }): JSX.Element {
  return (
    <>
      {targets.map(({ square, label, tone }) => (
        <OnSquare
          key={`${square} ${label}`}
          size={size}
          square={square}
          look={`board-target-${tone} ${label ? "" : "board-counted"}`}
        >
          <rect x="-29" y="-29" width="58" height="58" rx="9" />
          <rect x="-29" y="-29" width="58" height="58" rx="9" />
          {!label && (
            <text y=".35em" font-size={square < 100 ? 40 : 30}>
              {square}
            </text>
          )}
          {tone === "hint" && (
            <At x={label ? 0 : 14} y={label ? 0 : 20} scale={label ? 1 : 0.7}>
              <Drawing marks={POINTER} />
            </At>
          )}
        </OnSquare>
      ))}
      {targets.map(
        ({ square, label }) =>
          label && (
            <OnSquare key={`${square} ${label}`} size={size} square={square} look="board-badge">
              <circle cx="25" cy="-25" r="15" />
              <text x="25" y="-17">
                {label}
              </text>
            </OnSquare>
          ),
      )}
    </>
  );
}
