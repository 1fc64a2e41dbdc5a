const TABBABLE = "button, input, select, textarea, summary, a[href], [tabindex='0']";

function last(scope: ParentNode, selector: string): HTMLElement | undefined {
  return [...scope.querySelectorAll<HTMLElement>(selector)].pop();
}

/** Whenever a change leaves nothing focused, the open dialog or the page's last `data-focus` element takes over. */
export function keepFocus(): void {
  new MutationObserver(() => {
    if (document.activeElement && document.activeElement !== document.body) return;
    const next = last(document, "[role=dialog]") ?? last(document, "[data-focus]");
    if (!next) return;
    const { scrollX, scrollY } = window;
    next.focus({ preventScroll: true });
    // Safari 14 scrolls all the same, and gets here after every tap, since it gives a tapped control no focus.
    scrollTo(scrollX, scrollY);
  }).observe(document.body, { childList: true, subtree: true });
}

export function trapTab(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [...box.querySelectorAll<HTMLElement>(TABBABLE)].filter((stop) => {
    const skippedRadio = stop instanceof HTMLInputElement && stop.type === "radio" && !stop.checked;
    return !skippedRadio && !stop.matches("details:not([open]) > div *, :disabled");
  });
  if (event.shiftKey) stops.reverse();
  const atEnd = event.target === stops[stops.length - 1] || (event.shiftKey && event.target === box);
  if (!atEnd) return;
  event.preventDefault();
  stops[0]?.focus();
}
