import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lacksOptions } from "../../../../shared/questions/options.ts";
import type { Item } from "../../../../shared/questions/sources.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Notice } from "../../../ui/notice.tsx";

const t = phrases("sets");

const MOST_NAMED = 20;

/** Names the cards that would give themselves away. */
export function LoneCards({ items }: { items: readonly Item[] }): JSX.Element | null {
  const numbers = useMemo(() => items.flatMap((item, index) => (lacksOptions(item, items) ? index + 1 : [])), [items]);
  const named = numbers.slice(0, MOST_NAMED).join(t.common.comma) + (numbers.length > MOST_NAMED ? "…" : "");
  return numbers.length > 0 ? <Notice icon="warning" text={t.sets.loneCards(named)} /> : null;
}
