const DOUBLE_TAP_MS = 500;
/** How far a finger may stray between the two halves. */
const DOUBLE_TAP_PX = 40;

function controlOf(target: EventTarget | null): Element | null {
  return (target as Element | null)?.closest("button, a, label, summary") ?? null;
}

/** The uncovered controls within a finger's reach, and where they are. None is small enough to lie between probes. */
function controlsNear({ clientX, clientY }: MouseEvent): Map<Element | null, DOMRect> {
  const steps = [-DOUBLE_TAP_PX, 0, DOUBLE_TAP_PX];
  const found = steps.flatMap((x) =>
    steps.flatMap((y) => controlOf(document.elementFromPoint(clientX + x, clientY + y)) ?? []),
  );
  return new Map(found.map((control) => [control, control.getBoundingClientRect()]));
}

function isWithin({ clientX: x, clientY: y }: MouseEvent, box: DOMRect | undefined): boolean {
  return box !== undefined && x > box.left - 1 && x < box.right + 1 && y > box.top - 1 && y < box.bottom + 1;
}

/**
 * Drops the second half of a double tap when it lands on something that the first half put there, such as Play again
 * in place of Roll, or on a control marked `data-once`.
 */
export function guardDoubleTaps(): void {
  let last: { control: Element; click: MouseEvent; near: Map<Element | null, DOMRect> } | null = null;
  let isMouse = false;

  function isStray(event: MouseEvent): boolean {
    // A key's click has no place, and its `detail` is 0.
    if (!last || event.detail === 0) return false;
    const { control, click, near } = last;
    const isSoon = event.timeStamp - click.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY) < DOUBLE_TAP_PX;
    // A mouse counts its own clicks, at the speed that its owner chose. On iOS every tap counts as the first.
    if (!isNear || !(isMouse ? event.detail > 1 : isSoon)) return false;
    const second = controlOf(event.target);
    return second === control ? isSoon && control.hasAttribute("data-once") : !isWithin(event, near.get(second));
  }

  function filter(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = controlOf(event.target);
      last = control && { control, click: event, near: controlsNear(event) };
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
