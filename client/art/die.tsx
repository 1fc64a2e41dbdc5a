import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { DieStyle } from "../../shared/room/looks.ts";
import { DieFace } from "./die-face.tsx";
import { At, around, outlined, Picture, star, WHITE } from "./drawing.tsx";
import "./die.css";

interface DieProps {
  look: DieStyle;
  face: number;
  /** For a die that gets thrown: how long this tumble is likely to last, in ms. It tumbles until this is 0. */
  tumbling?: number;
}

/** The blank is all that shows when motion is reduced. */
const TUMBLING_FACES = [0, 3, 5, 1, 4, 6, 2];
const SPARKLES = outlined(
  [[around(8, (x, y, index) => star(x * 27, y * 27, index % 2 ? 5 : 3.5, 4, 0.35)), WHITE]],
  1,
  "#c98a0c",
);

/** Every face in a row, behind a window that shows one at a time. */
function Reel({ look }: { look: DieStyle }): JSX.Element {
  return (
    <span class="die-reel overlay">
      <span class="die-strip">
        <Picture name="die-face" view={`-32 -32 ${64 * TUMBLING_FACES.length} 64`}>
          {TUMBLING_FACES.map((face, index) => (
            <At key={face} x={64 * index} y={0}>
              <DieFace look={look} face={face} />
            </At>
          ))}
        </Picture>
      </span>
    </span>
  );
}

export function Die({ look, face, tumbling }: DieProps): JSX.Element {
  const thrown = useRef(false);
  if (tumbling) thrown.current = true;
  const state = tumbling ? "die-tumbling" : thrown.current ? "die-landed" : "";
  const tempo = Math.min(Math.max(tumbling ?? 0, 420), 760);
  const side = useMemo(
    () => (
      <span class="die-side">
        <Picture name="die-face">
          <DieFace look={look} face={face} />
        </Picture>
      </span>
    ),
    [look, face],
  );
  // Drawn beforehand, so that a throw has nothing to draw.
  const reel = useMemo(() => <Reel look={look} />, [look]);
  return (
    <span class={`die ${state}`} aria-hidden="true">
      <span class="die-body" style={{ animationDuration: tumbling ? `${tempo}ms` : undefined }}>
        {side}
        {tumbling !== undefined && reel}
      </span>
      {state === "die-landed" && face === 6 && (
        <span class="die-sparkles overlay">
          <Picture name="die-face" marks={SPARKLES} />
        </span>
      )}
    </span>
  );
}
