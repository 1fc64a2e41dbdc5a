import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { DieStyle } from "../../shared/room/looks.ts";
import { DieFace } from "./die-face.tsx";
import { around, Drawing, outlined, Picture, star, WHITE } from "./drawing.tsx";
import "./die.css";

interface DieProps {
  look: DieStyle;
  face: number;
  /** How long the tumble is likely to last, in ms. It sets the tempo: the die tumbles until this is taken away. */
  tumbling?: number | undefined;
}

/** The blank lies under the rest, and is all that shows when motion is reduced. */
const TUMBLING_FACES = [0, 3, 5, 1, 4, 6, 2];
const SPARKLES = outlined(
  [[around(8, (x, y, index) => star(x * 27, y * 27, index % 2 ? 5 : 3.5, 4, 0.35)), WHITE]],
  1,
  "#c98a0c",
);

export function Die({ look, face, tumbling }: DieProps): JSX.Element {
  const thrown = useRef(false);
  if (tumbling) thrown.current = true;
  const state = tumbling ? "die-tumbling" : thrown.current ? "die-landed" : "";
  const tempo = Math.min(Math.max(tumbling ?? 0, 420), 760);
  return (
    <span class={`die ${state}`} style={{ "--tempo": `${tempo}ms` }} aria-hidden="true">
      <span class="die-body">
        {(tumbling ? TUMBLING_FACES : [face]).map((shown, index) => (
          <span key={index} class="die-side" style={{ animationDelay: `${-index * 90}ms` }}>
            <Picture name="die-face">
              <DieFace look={look} face={shown} />
            </Picture>
          </span>
        ))}
      </span>
      {state === "die-landed" && face === 6 && (
        <span class="die-sparkles">
          <Picture name="die-face">
            <Drawing marks={SPARKLES} />
          </Picture>
        </span>
      )}
    </span>
  );
}
