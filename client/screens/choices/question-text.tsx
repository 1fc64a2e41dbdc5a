import type { JSX } from "preact";
import { DOT, MOST_DOTS } from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Drawn, drawingOf } from "./drawings.tsx";
import { directionOf, splitMaths } from "./maths.ts";
import "./question-text.css";

const t = phrases("questions");
const DOTS = new RegExp(`^${DOT}{1,${MOST_DOTS}}$`);

/** A prompt or an answer. It runs in its own direction, and its mathematics runs left to right in any language. */
export function Prompt({ text }: { text: string }): JSX.Element {
  if (DOTS.test(text)) return <Dots count={text.length} />;
  const drawing = drawingOf(text);
  if (drawing) return <Drawn {...drawing} />;
  return (
    <span class="prompt" dir={directionOf(text)}>
      {splitMaths(text).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <bdo key={index} dir="ltr">
            {part}
          </bdo>
        ),
      )}
    </span>
  );
}

/** Ten-frames, as schools draw them. A screen reader says "dot" for each, so the listener still has to count. */
function Dots({ count }: { count: number }): JSX.Element {
  const frames = count > 10 ? [10, count - 10] : [count];
  return (
    <span class="dots" role="img" aria-label={Array(count).fill(t.question.dot).join(t.common.comma)}>
      {frames.map((filled, frame) => (
        <span key={frame} class="dots-frame">
          {Array.from({ length: 10 }, (_, place) => (
            <i key={place} class={place < filled ? "dots-dot" : undefined} />
          ))}
        </span>
      ))}
    </span>
  );
}
