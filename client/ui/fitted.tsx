import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fitted.css";

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42];

/** Text with a name in it, made smaller until it fits its width and `--lines` lines, so that none of it is cut off. */
export function Fitted({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const outer = box.current as HTMLElement;
    const inner = outer.firstChild as HTMLElement;
    function fit(): void {
      inner.style.wordBreak = "";
      const fits = SCALES.some((scale) => {
        inner.style.fontSize = `${scale}em`;
        return inner.scrollWidth <= outer.clientWidth && inner.offsetHeight <= outer.clientHeight + 1;
      });
      if (!fits) inner.style.wordBreak = "break-all";
    }
    let width = -1;
    let frame = 0;
    // Fitting inside the observer's call would change the size that it observes.
    const observer = new ResizeObserver(([entry]) => {
      // Not `clientWidth`, which is rounded: a fraction of a pixel can break a line.
      const exact = (entry as ResizeObserverEntry).contentRect.width;
      if (exact !== width) frame = requestAnimationFrame(fit);
      width = exact;
    });
    observer.observe(outer);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [text]);
  return (
    <span ref={box} class="fitted">
      <span>{text}</span>
    </span>
  );
}
