import type { JSX, TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellOf, lastSquare, squareAt } from "../../../shared/game/board.ts";
import { t } from "../../i18n/i18n.ts";
import type { Selection } from "./selection.ts";

interface SquareGridProps {
  size: number;
  selection: Selection;
  labelOf(square: number): string;
  onHover(square: number | undefined): void;
}

const ARROWS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** A finger that slips less than this is still tapping. */
const SLIP_PX = 12;
/** A click this soon after a pointer was lifted is the same tap. Any other comes from a screen reader. */
const SAME_TAP_MS = 500;

function squareOf({ target }: Event): number {
  return Number((target as HTMLElement).dataset.cell);
}

function pageScrolls(): boolean {
  return document.documentElement.scrollHeight > innerHeight;
}

/** Clear squares that lie over the picture, and take fingers, the mouse and keys. */
export function SquareGrid({ size, selection, labelOf, onHover }: SquareGridProps): JSX.Element {
  const [focused, setFocused] = useState(1);
  const press = useRef<{ square: number; x: number; y: number; mayDrag: boolean; dragging?: boolean } | null>(null);
  const liftedAt = useRef(-Infinity);
  const lines = Array.from({ length: size }, (_, index) => index);

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    // A touch would otherwise report the first square for the whole of a drag.
    (event.target as Element).releasePointerCapture(event.pointerId);
    const square = squareOf(event);
    // Where the page scrolls, a swipe belongs to it, unless it starts on the selected square.
    const mayDrag = event.pointerType === "mouse" || square === selection.handle?.square || !pageScrolls();
    press.current = { square, x: event.clientX, y: event.clientY, mayDrag };
  }

  function onPointerMove(event: PointerEvent): void {
    const from = press.current;
    const square = squareOf(event);
    onHover(square);
    if (!from || from.dragging || !event.buttons || square === from.square) return;
    from.dragging = Math.hypot(event.clientX - from.x, event.clientY - from.y) > SLIP_PX;
    // A drag picks up its first square, and ends as a tap on its last.
    if (from.dragging && from.mayDrag) selection.select(from.square);
    else if (from.dragging) press.current = null;
  }

  function onTouchMove(event: TouchEvent): void {
    if (press.current?.mayDrag && event.touches.length === 1 && event.cancelable) event.preventDefault();
  }

  function onPointerUp(event: PointerEvent): void {
    const from = press.current;
    press.current = null;
    liftedAt.current = event.timeStamp;
    if (from) selection.tap(from.dragging ? squareOf(event) : from.square);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const square = squareOf(event);
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { column, row } = cellOf(size, square);
      const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
      const next = squareAt(size, { column: within(column + arrow[0]), row: within(row + arrow[1]) });
      event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") selection.tap(square);
    else if (event.key === "Delete" || event.key === "Backspace") selection.remove(square);
    else if (event.key === "Escape") selection.clear();
    else return;
    event.preventDefault();
  }

  return (
    <table
      class="editor-grid overlay"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table that takes arrow keys is a grid
      role="grid"
      aria-label={t.setup.board}
      aria-describedby="editor-keys"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onTouchMove={onTouchMove}
      onPointerCancel={() => {
        press.current = null;
      }}
      onPointerLeave={() => onHover(undefined)}
      onClick={(event) => event.timeStamp - liftedAt.current > SAME_TAP_MS && selection.tap(squareOf(event))}
      onKeyDown={onKeyDown}
    >
      <tbody>
        {lines.map((down) => (
          <tr key={down}>
            {lines.map((column) => {
              const square = squareAt(size, { column, row: size - 1 - down });
              return (
                <td
                  key={square}
                  data-cell={square}
                  tabIndex={square === Math.min(focused, lastSquare({ size })) ? 0 : -1}
                  aria-label={labelOf(square)}
                  onFocus={() => {
                    setFocused(square);
                    onHover(square);
                  }}
                />
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
