import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lacksOptions, lettersFor, writtenOptions } from "../../../../shared/questions/options.ts";
import type { Item } from "../../../../shared/questions/sources.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Notice } from "../../../ui/notice.tsx";
import { QuestionPicture } from "../question-picture.tsx";
import { Prompt } from "../question-text.tsx";
import "./item-view.css";

const t = phrases("sets");

interface ItemViewProps {
  number: number;
  item: Item;
  /** A button at its end. */
  children?: ComponentChildren;
}

/** A question in a list, with all its answers. */
export function ItemView({ number, item, children }: ItemViewProps): JSX.Element {
  const letters = !item.typed && item.rightAt && lettersFor(item);
  return (
    <li class="item">
      <span class="soft">{number}</span>
      <div>
        <p class="item-prompt">
          <Prompt text={item.prompt} />
        </p>
        {item.picture && <QuestionPicture picture={item.picture} />}
        {item.needsPicture && <p class="picture-words">{t.picture.needed}</p>}
        <p class="item-answers chips">
          {item.typed && <em class="soft">{t.sets.typed}</em>}
          {(item.typed ? item.right : writtenOptions(item)).map((text, place) => {
            const isRight = item.right.includes(text);
            const Tag = isRight ? "strong" : "span";
            return (
              <Tag key={text} class={isRight ? "item-right" : undefined}>
                {isRight && <Icon name="check" />}
                <span class="spoken">{isRight ? t.sets.rightAnswer : t.sets.wrongAnswer}: </span>
                <span>
                  {letters && `${letters[place]}) `}
                  <Prompt text={text} />
                </span>
              </Tag>
            );
          })}
        </p>
      </div>
      {children}
    </li>
  );
}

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
