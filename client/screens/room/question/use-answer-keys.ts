import { plainNumber } from "../../../../shared/questions/digits.ts";
import { useListener } from "../../../browser/use-listener.ts";

interface AnswerKeys {
  onDigit?(digit: string): void;
  onErase?(): void;
  onEnter?(): void;
}

/** A French keyboard needs Shift for its digits, so the key in a digit's place counts too. */
function digitOf({ key, code }: KeyboardEvent): string | undefined {
  return /^\d$/.exec(plainNumber(key))?.[0] ?? (key === "?" ? undefined : /^Digit(\d)$/.exec(code)?.[1]);
}

/** Takes digits, Backspace and Enter before the game's shortcuts see them. A focused control keeps its own Enter. */
export function useAnswerKeys(keys: AnswerKeys): void {
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("[role=dialog], .pupil-cover, input")) return;
    const digit = digitOf(event);
    if (digit) return () => keys.onDigit?.(digit);
    if (event.key === "Backspace") return () => keys.onErase?.();
    return event.key === "Enter" && !target.closest("button, a, summary") ? () => keys.onEnter?.() : undefined;
  }
  function down(event: KeyboardEvent): void {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  }
  useListener("keydown", down, true);
}
