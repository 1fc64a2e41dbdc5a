import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface FittedListProps {
  label: string;
  count: number;
  /** An item's height over its width. */
  ratio: number;
  /** In rem. If the items cannot all fit at the least width, the list scrolls. */
  widths: [least: number, most: number];
  children: ComponentChildren;
}

/** Makes its items as large as they can be while all are in view. Inside an item, `--unit` is a sixteenth of its width. */
export function FittedList({ label, count, ratio, widths: [least, most], children }: FittedListProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const [area, setArea] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setArea({ width: (element.clientWidth - 1) / rem, height: (element.clientHeight - 1) / rem });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  let [columns, width] = [1, 0];
  for (let across = 1; area && across <= count; across++) {
    const fitting = Math.min(most, area.width / across, area.height / Math.ceil(count / across) / ratio);
    if (fitting > width || (fitting === width && across <= Math.ceil(Math.sqrt(count * ratio * 1.5)))) {
      [columns, width] = [across, fitting];
    }
  }
  const scrolls = area !== null && width < least;
  if (scrolls) {
    columns = Math.max(1, Math.floor(area.width / least));
    width = area.width / columns;
  }
  return (
    <section
      ref={box}
      class={`fitted-list ${scrolls ? "fitted-list-scrolls" : ""}`}
      aria-label={label}
      tabIndex={scrolls ? 0 : undefined}
    >
      {area && count > 0 && (
        <ul style={{ "--item": `${width}rem`, "--ratio": ratio, width: `${columns * width + 0.05}rem` }}>{children}</ul>
      )}
    </section>
  );
}
