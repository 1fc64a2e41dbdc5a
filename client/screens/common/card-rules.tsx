import type { JSX } from "preact";
import { CARDS } from "../../../shared/game/cards.ts";
import { CardPicture } from "../../art/cards.tsx";
import { phrases } from "../../i18n/i18n.ts";

const t = phrases("party");

/** The lines that cards add to How to play. */
export function CardRules(): JSX.Element {
  return (
    <>
      {(["back", ...CARDS] as const).map((card) => (
        <li key={card}>
          <span class="rule-picture how-to-play-card">
            <CardPicture card={card} />
          </span>
          {card === "back" ? t.cards.rule : `${t.cards.names[card]}: ${t.cards.hints[card]}`}
        </li>
      ))}
    </>
  );
}
