import { useListener } from "./use-listener.ts";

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

/**
 * The presses that have a handler go no further, so B does not open the game's own dialog, which a clicker cannot close.
 * They are heard while the focus is `within` that selector.
 */
export function useClicker(handlers: Partial<Record<Press, () => unknown>>, within = "body"): void {
  function hear(event: KeyboardEvent): void {
    const press = PRESSES[event.key] ?? PRESSES[event.code];
    const handle = press && handlers[press];
    if (!handle || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[role=dialog]")) return;
    if (!document.activeElement?.closest(within)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) handle();
  }
  useListener("keydown", hear, true);
}
