import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

type Shape = "tall" | "squat" | "wide";

function shapeOf(box: HTMLElement, tallFrom: number): Shape {
  const em = Number.parseFloat(getComputedStyle(box).fontSize);
  const [width, height] = [box.offsetWidth / em, box.offsetHeight / em];
  if (width >= 30 && width > 1.4 * height && height >= 13) return "wide";
  return height < tallFrom ? "squat" : "tall";
}

/** The shape of the room that the panel was given. Safari 14 has no container queries. */
export function useShape(box: RefObject<HTMLElement | null>, tallFrom: number): Shape {
  const [shape, setShape] = useState<Shape>("tall");
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setShape(shapeOf(element, tallFrom));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return shape;
}
