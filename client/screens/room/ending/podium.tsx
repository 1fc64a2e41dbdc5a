import type { JSX } from "preact";
import type { Award, AwardKind } from "../../../../shared/game/awards.ts";
import type { Rules } from "../../../../shared/game/rules.ts";
import type { SeatView } from "../../../../shared/room/view.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { partyOf } from "../load-party.ts";
import "./podium.css";

const t = phrases("ending", "game");
const ICONS: Record<AwardKind, IconName> = {
  climb: "ladder",
  slide: "snake",
  comeback: "bolt",
  sixes: "die",
  bumps: "hand",
  leader: "flag",
  ladders: "ladder",
  snakes: "snake",
  explorer: "pin",
  dodger: "hare",
  roller: "die",
  patient: "turtle",
  supporter: "heart",
  sport: "star",
  banana: "moon",
  nudge: "hand",
  shield: "lock",
  cards: "wand",
};

export interface Placed {
  player: SeatView;
  award: Award;
}

/** An award's name, and what earned it. */
function Citation({ award: { kind, score }, rules }: { award: Award; rules: Rules }): JSX.Element {
  const { cardAwards, cardFeats } = partyOf({ rules })?.awardWords() ?? {};
  const feat = { ...t.feats, ...cardFeats }[kind];
  return (
    <span class="podium-award">
      <strong>{{ ...t.awards, ...cardAwards }[kind]}</strong>{" "}
      <span>{typeof feat === "string" ? feat : feat?.(score)}</span>
    </span>
  );
}

function MatchScore({ score, match }: { score: number; match: number }): JSX.Element {
  return (
    <span class="match-score wrapping" role="img" aria-label={t.game.matchScore(score, match)}>
      {Array.from({ length: match }, (_, index) => (
        <span key={index} class={index < score ? "match-won" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** Everyone in their place, the winner first, and what each is remembered for. */
export function Podium({ places, match, rules }: { places: Placed[]; match: number; rules: Rules }): JSX.Element {
  return (
    <div class="podium column" style={{ "--places": places.length }}>
      <div class="podium-steps equal-columns" aria-hidden="true">
        {places.map(({ player: { character } }, place) => (
          <div key={place} class={`podium-step column place-${place + 1}`}>
            <span class="podium-figure">
              {place === 0 && (
                <span class="podium-cup">
                  <Icon name="trophy" />
                </span>
              )}
              <Standing character={character} mood="happy" />
            </span>
            <span class="podium-block step middle">
              <strong>{place + 1}</strong>
            </span>
          </div>
        ))}
      </div>
      <ol class="podium-awards column">
        {places.map(({ player, award }, place) => (
          <li key={place} class={`paper place-${place + 1}`} style={{ "--player": colourOf(player.character) }}>
            <span class="spoken">{t.ending.place(place + 1)}</span>
            <Face character={player.character} />
            <span class="podium-name">
              <Fitted text={nameOf(player)} />
              {match > 0 && <MatchScore score={player.score ?? 0} match={match} />}
            </span>
            <span class="podium-medal middle">
              <Icon name={ICONS[award.kind]} />
            </span>
            <Citation award={award} rules={rules} />
          </li>
        ))}
      </ol>
    </div>
  );
}
