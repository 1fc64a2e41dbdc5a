const DOUBLE_TAP_MS = 500;
/** How far a finger may stray between the two halves. */
const DOUBLE_TAP_PX = 40;

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest("button, a, label, summary");
}

/**
 * Drops the second half of a double tap when it lands on something that the first half put there, such as Play again
 * in place of Roll, or on a control marked `data-once`.
 */
export function guardDoubleTaps(): void {
  let last: { control: Element; click: MouseEvent } | null = null;
  let isMouse = false;

  function isStray(event: MouseEvent): boolean {
    // A key's click has no place, and its `detail` is 0.
    if (!last || event.detail === 0) return false;
    const { control, click } = last;
    const isSoon = event.timeStamp - click.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY) < DOUBLE_TAP_PX;
    // A mouse counts its own clicks, at the speed that its owner chose. On iOS every tap counts as the first.
    if (!isNear || !(isMouse ? event.detail > 1 : isSoon)) return false;
    return controlOf(event) !== control || (isSoon && control.hasAttribute("data-once"));
  }

  function filter(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = controlOf(event);
      last = control && { control, click: event };
    }
  }

  function notePointer({ pointerType }: PointerEvent): void {
    isMouse = pointerType === "mouse";
  }

  addEventListener("pointerdown", notePointer, true);
  // The press would move the focus.
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
}
