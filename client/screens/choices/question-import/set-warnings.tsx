import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lacksOptions } from "../../../../shared/questions/options.ts";
import type { Item } from "../../../../shared/questions/sources.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Notice } from "../../../ui/notice.tsx";

const t = phrases("sets");

const MOST_NAMED = 20;

/** Names the cards that would give themselves away, and the questions that wait for a picture. */
export function SetWarnings({ items }: { items: readonly Item[] }): JSX.Element {
  function warning(words: (numbers: string) => string, test: (item: Item) => unknown): JSX.Element | null {
    const numbers = items.flatMap((item, index) => (test(item) ? index + 1 : []));
    const named = numbers.slice(0, MOST_NAMED).join(t.common.comma) + (numbers.length > MOST_NAMED ? "…" : "");
    return numbers.length > 0 ? <Notice icon="warning" text={words(named)} /> : null;
  }
  const lone = useMemo(() => new Set(items.filter((item) => lacksOptions(item, items))), [items]);
  return (
    <>
      {warning(t.sets.loneCards, (item) => lone.has(item))}
      {warning(t.picture.neededBy, (item) => item.needsPicture)}
    </>
  );
}
