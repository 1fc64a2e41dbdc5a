import type { ComponentChildren, JSX } from "preact";
import type { SeatView, View } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Face, Progress } from "../../../ui/face.tsx";
import { memo } from "../../../ui/memo.tsx";
import { Name } from "../../../ui/name.tsx";
import { partyOf } from "../load-party.ts";
import { formatChance, oddsCaveat, useChances } from "../playback/chances.ts";
import type { GameState } from "./use-game.ts";
import "./players.css";

const t = phrases("game");

/** Something small that shows one way and is read out another. */
function Badge({ spoken, children }: { spoken: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="player-badge with-icon" title={spoken}>
      <span aria-hidden="true">{children}</span>
      <span class="spoken">{spoken}</span>
    </span>
  );
}

interface PlayerCardProps extends Pick<View, "board" | "rules" | "match" | "seats"> {
  player: SeatView;
  square: number | null;
  isCurrent: boolean;
  hasWon: boolean;
  /** In this match if there is one, or else in this room. */
  wins: number;
  isAway: boolean;
  chance: number | undefined;
  cards: ComponentChildren;
}

/** A move changes one card in four, so the others are not drawn again. */
const PlayerCard = memo((props: PlayerCardProps): JSX.Element => {
  const { board, rules, match, seats, player, square, isCurrent, hasWon, wins, isAway, chance } = props;
  const needs = t.game.needs(rules.start === "one-or-six");
  const shown = chance === undefined ? "" : formatChance(rules, chance);
  return (
    <li class={`player ${isCurrent ? "paper" : ""}`} aria-current={isCurrent || undefined}>
      <Face character={player.character} mood={hasWon ? "happy" : undefined} />
      <span class="player-name">
        <strong>
          <Name player={player} among={seats} />
        </strong>
        {isAway && (
          <Badge spoken={t.together.away}>
            <Icon name="moon" />
          </Badge>
        )}
      </span>
      <strong class="player-square">
        {square === null ? (
          <Badge spoken={needs}>
            <span class="player-wordy">{needs}</span>
            <Icon name="lock" />
          </Badge>
        ) : (
          <Badge spoken={t.game.square(square)}>{square}</Badge>
        )}
      </strong>
      <span class="player-facts">
        <Progress board={board} character={player.character} square={square ?? 0} />
        {props.cards}
        {shown && (
          <Badge spoken={t.game.chance(shown)}>
            <span class="player-wordy">{t.game.chance(shown)}</span>
            <span class="player-terse">{shown}</span>
          </Badge>
        )}
        <Badge spoken={match ? t.game.matchScore(wins, match) : t.game.gamesWon(wins)}>
          <Icon name="trophy" />
          {match ? <bdi dir="ltr">{`${wins}/${match}`}</bdi> : wins}
        </Badge>
      </span>
    </li>
  );
});

export function Players({ room, frame: { game, arrived }, hand }: GameState): JSX.Element {
  const { view, presence } = room.snapshot;
  const party = partyOf(view);
  const chances = useChances(view, game);
  const isOver = game.winner !== null;
  const caveat = oddsCaveat(view);
  return (
    <>
      <ol class="players" aria-label={t.setup.players}>
        {view.seats.map((player, seat) => (
          <PlayerCard
            key={seat}
            board={view.board}
            rules={view.rules}
            match={view.match}
            seats={view.seats}
            player={player}
            square={arrived[seat] ?? null}
            isCurrent={seat === game.turn}
            hasWon={seat === game.winner}
            // The Referee counts a win before the screen has shown it.
            wins={
              (view.match ? (player.score ?? 0) : player.wins) - Number(view.winner === seat && game.winner !== seat)
            }
            isAway={presence.away.includes(seat)}
            cards={party && hand && <party.CardBadge hand={hand} seat={seat} />}
            chance={isOver ? undefined : chances?.[seat]}
          />
        ))}
      </ol>
      {chances && caveat && !isOver && <p class="soft players-caveat plate">{caveat}</p>}
    </>
  );
}
