import type { JSX } from "preact";
import { useListener } from "../../../../browser/use-listener.ts";

type Press = "next" | "back" | "blank";

/** All that slide clickers send. B and the full stop would blank a slide. */
const PRESSES: Record<string, Press> = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  KeyB: "blank",
  Period: "blank",
};

/** The presses that have a handler go no further, so B does not open the game's own dialog, which a clicker cannot close. */
export function useClicker(handlers: Partial<Record<Press, () => unknown>>): void {
  function hear(event: KeyboardEvent): void {
    const press = PRESSES[event.key] ?? PRESSES[event.code];
    const handle = press && handlers[press];
    if (!handle || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[role=dialog]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) handle();
  }
  useListener("keydown", hear, true);
}

/** The buttons that a clicker steps through, and which of them has the focus, or -1. */
export function buttonsIn(selector: string): [buttons: HTMLElement[], at: number] {
  const buttons = [...document.querySelectorAll<HTMLElement>(`${selector} button`)];
  return [buttons, buttons.indexOf(document.activeElement as HTMLElement)];
}

/** What the clicker's two buttons will do. */
export function ClickerHint({ back, next }: { back: string; next: string }): JSX.Element {
  return (
    <p class="clicker-hint" dir="ltr">
      <kbd>←</kbd> <bdi>{back}</bdi> <kbd>→</kbd> <bdi>{next}</bdi>
    </p>
  );
}
