import { type ComponentChildren, h, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { memo } from "./memo.tsx";

interface LongListProps<Item> {
  items: readonly Item[];
  keyOf(item: Item): string | number;
  /** Draws one item as one element, such as an `li` or a `tr`. */
  children(item: Item, index: number): ComponentChildren;
  tag?: "ul" | "ol" | "tbody" | "div";
  class?: string;
  label?: string;
  /** How many are drawn at a time. Fewer suit items that are slow to draw. */
  step?: number;
}

const Entry = memo(({ item, index, draw }: { item: never; index: number; draw: LongListProps<never>["children"] }) => (
  <>{draw(item, index)}</>
));

/** Draws its first few items, and more whenever the last one comes near the window, by scrolling or by Tab. */
export function LongList<Item>(props: LongListProps<Item>): JSX.Element {
  const { items, keyOf, children, tag = "ul", label, step = 12 } = props;
  const list = useRef<HTMLElement>(null);
  const [count, setCount] = useState(step);

  useEffect(() => {
    const last = list.current?.lastElementChild;
    if (!last || count >= items.length) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setCount(count + step),
      { rootMargin: "50%" },
    );
    observer.observe(last);
    return () => observer.disconnect();
  }, [count, items]);

  const entries = items
    .slice(0, count)
    .map((item, index) => <Entry key={keyOf(item)} item={item as never} index={index} draw={children} />);
  return h(tag as string, { ref: list, class: props.class, "aria-label": label }, entries);
}
