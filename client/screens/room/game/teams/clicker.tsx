import type { JSX } from "preact";

/** The buttons that a clicker steps through, and which of them has the focus, or -1. */
export function buttonsIn(selector: string): [buttons: HTMLElement[], at: number] {
  const buttons = [...document.querySelectorAll<HTMLElement>(`${selector} button`)];
  return [buttons, buttons.indexOf(document.activeElement as HTMLElement)];
}

/** What the clicker's two buttons will do. */
export function ClickerHint({ back, next }: { back: string; next: string }): JSX.Element {
  return (
    <p class="clicker-hint plate" dir="ltr">
      <kbd>←</kbd> <bdi>{back}</bdi> <kbd>→</kbd> <bdi>{next}</bdi>
    </p>
  );
}
