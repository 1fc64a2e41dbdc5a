import type { ComponentChildren, JSX } from "preact";
import type { Item } from "../../../../shared/questions/sources.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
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
  return (
    <li class="item">
      <span class="soft">{number}</span>
      <div>
        <p class="item-prompt">
          <Prompt text={item.prompt} />
        </p>
        <p class="item-answers">
          {item.right.map((text) => (
            <strong key={text} class="item-right">
              <Icon name="check" />
              <span class="spoken">{t.sets.rightAnswer}: </span>
              <Prompt text={text} />
            </strong>
          ))}
          {item.wrong.map((text) => (
            <span key={text}>
              <span class="spoken">{t.sets.wrongAnswer}: </span>
              <Prompt text={text} />
            </span>
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}
