const DOUBLE_TAP_MS = 500;

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest("button, a, label, summary");
}

/**
 * Drops the second half of a double tap when it lands on something that the first half put there, such as Play again
 * in place of Roll, or on a control marked `data-once`.
 */
export function guardDoubleTaps(): void {
  let last: { control: Element; box: DOMRect; at: number } | null = null;

  function isStray(event: MouseEvent): boolean {
    if (event.detail < 2 || !last) return false;
    const { control, box, at } = last;
    if (controlOf(event) === control) return control.hasAttribute("data-once") && event.timeStamp - at < DOUBLE_TAP_MS;
    const { clientX: x, clientY: y } = event;
    return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  }

  function filter(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = controlOf(event);
      last = control && { control, box: control.getBoundingClientRect(), at: event.timeStamp };
    }
  }

  // The press would move the focus.
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
}
