// A text area has no markup, so unseen characters keep its mathematics left to right. They are never in the saved text.
import type { JSX } from "preact";
import { directionOf, splitMaths } from "../choices/maths.ts";

const unmarked = (text: string): string => text.replace(/[\u202c\u202d]/g, "");
const marked = (text: string): string =>
  splitMaths(text)
    .map((part, index) => (index % 2 === 0 ? part : `\u202d${part}\u202c`))
    .join("");

export function mathsField(text: string, onChange: (text: string) => void): JSX.IntrinsicElements["textarea"] {
  return {
    class: "field",
    dir: text ? directionOf(text) : undefined,
    value: marked(text),
    onInput({ currentTarget: box, inputType }) {
      const typed = unmarked(box.value);
      const shown = marked(typed);
      if (shown !== box.value) {
        // Delete must be able to pass a mark, and Backspace too, so the caret stops on the side that it is heading for.
        const isForward = inputType === "deleteContentForward";
        const before = unmarked(box.value.slice(0, box.selectionEnd)).length;
        const letters = [...shown.matchAll(/[^\u202c\u202d]/g)].map(({ index }) => index);
        const caret = isForward ? (letters[before] ?? shown.length) : (letters[before - 1] ?? -1) + 1;
        box.value = shown;
        box.setSelectionRange(caret, caret);
      }
      onChange(typed);
    },
  };
}
