import type { JSX } from "preact";
import { lastSquare } from "../../../../shared/game/board.ts";
import { MOST_CARDS } from "../../../../shared/game/cards.ts";
import type { View } from "../../../../shared/room/view.ts";
import { CardPicture } from "../../../art/cards.tsx";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Face } from "../../../ui/face.tsx";
import { memo } from "../../../ui/memo.tsx";
import type { Prospect } from "./prospects.ts";
import type { HandState } from "./use-hand.ts";
import "./hand.css";

const t = phrases("party", "game");
const Picture = memo(CardPicture);
const TWISTS: Partial<Record<string, IconName>> = { climb: "ladder", slide: "snake", slip: "undo", block: "lock" };

interface HandProps {
  view: View;
  hand: HandState;
}

function describe({ board }: View, { landed, to, twist }: Prospect): string {
  if (to === lastSquare(board)) return t.outcomes.win;
  if (twist === "block") return t.cards.shielded;
  if (twist === "climb" || twist === "slide") return t.outcomes[twist === "climb" ? "ladder" : "snake"](landed, to);
  return t.outcomes.square(to);
}

/** One, two or three squares, as dots, over where each would end. */
function Steps({ view, hand: { options, chosen, choose } }: HandProps): JSX.Element {
  return (
    <Choice label={t.cards.howFar} quiet options={options} value={chosen} onChange={({ play }) => choose(play)}>
      {(option) => {
        const { steps = 0 } = option.play;
        const icon = option.to === lastSquare(view.board) ? "trophy" : TWISTS[option.twist ?? ""];
        return (
          <>
            <span class="spoken">{t.access.withDie(steps, describe(view, option))}</span>
            <span class="hand-dots" style={{ "--dots": steps }} />
            <span class="hand-end with-icon" aria-hidden="true">
              {icon && <Icon name={icon} />}
              {option.to}
            </span>
          </>
        );
      }}
    </Choice>
  );
}

function Rivals({ view, hand: { rivals, rival, choose } }: HandProps): JSX.Element {
  return (
    <Choice label={t.cards.whom} quiet options={rivals} value={rival} onChange={(target) => choose({ target })}>
      {(seat) => (
        <>
          <Face character={view.seats[seat]?.character ?? "fox"} />
          <span class="spoken">{nameOf(view.seats[seat])}</span>
        </>
      )}
    </Choice>
  );
}

/** For whoever cannot tap the board. */
function Hideout({ hand: { options, choose }, chosen }: { hand: HandState; chosen: Prospect }): JSX.Element {
  const shift = (by: number) => (): void => choose((options[options.indexOf(chosen) + by] ?? chosen).play);
  return (
    <div class="with-ends" dir="ltr">
      <IconButton icon="minus" look="plain" label={t.cards.earlier} onClick={shift(-1)} />
      <strong aria-live="polite" dir="auto">
        {t.cards.slip(chosen.landed, chosen.to)}
      </strong>
      <IconButton icon="plus" look="plain" label={t.cards.later} onClick={shift(1)} />
    </div>
  );
}

/** Three places for cards, and what the raised one could do. */
export function Hand({ view, hand }: HandProps): JSX.Element {
  const { shown, seat, raised, rivals, options, chosen, mayPlay } = hand;
  const cards = shown.hands[seat ?? -1] ?? [];
  const hasSteps = options[0]?.play.steps !== undefined;
  return (
    <section class="hand column" aria-label={t.cards.hand}>
      <div class="hand-cards" data-ready={mayPlay || undefined}>
        {Array.from({ length: MOST_CARDS }, (_, place) => {
          const card = cards[place];
          if (!card) return <span key={place} class="hand-place" />;
          return (
            <button
              key={`${seat} ${place} ${card}`}
              type="button"
              class="hand-card"
              data-card={card}
              aria-label={t.cards.names[card]}
              aria-pressed={raised?.place === place}
              onClick={() => hand.raise(place)}
            >
              <Picture card={card} />
            </button>
          );
        })}
      </div>
      {raised && (
        <div class="hand-choices paper column">
          <p>{options.length > 0 ? t.cards.hints[raised.card] : t.cards.noUse}</p>
          {hasSteps && (
            <div class="hand-ways wrapping">
              {rivals.length > 0 && <Rivals view={view} hand={hand} />}
              <Steps view={view} hand={hand} />
            </div>
          )}
          {chosen?.play.square && <Hideout hand={hand} chosen={chosen} />}
        </div>
      )}
      {raised && (
        <button
          type="button"
          class="button button-main hand-play"
          aria-disabled={!mayPlay || !chosen}
          data-once
          onClick={hand.play}
        >
          <Icon name="play" />
          <span>{t.cards.play}</span>
        </button>
      )}
    </section>
  );
}
