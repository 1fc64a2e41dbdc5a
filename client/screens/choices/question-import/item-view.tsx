import type { ComponentChildren, JSX } from "preact";
import { lettersFor, writtenOptions } from "../../../../shared/questions/options.ts";
import type { Item } from "../../../../shared/questions/sources.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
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
        <p class="item-answers wrapping">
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
