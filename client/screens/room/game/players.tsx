import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../../shared/game/game.ts";
import type { Standing } from "../../../../shared/records/records.ts";
import type { View } from "../../../../shared/room/view.ts";
import { Die } from "../../../art/die.tsx";
import { Icon } from "../../../art/icon.tsx";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { Progress } from "../../../ui/progress.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { formatChance, oddsCaveat, useChances } from "../playback/chances.ts";
import type { Frame } from "../playback/playback.ts";
import { useStandings } from "../seats/seat-list.tsx";
import "./players.css";

/** Something small that shows one way and is read out another. */
function Badge({ spoken, children }: { spoken: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="player-badge" title={spoken}>
      <span aria-hidden="true">{children}</span>
      <span class="spoken">{spoken}</span>
    </span>
  );
}

interface PlayerProps {
  view: View;
  seat: number;
  game: Game;
  isAway: boolean;
  chance: number | undefined;
  standing: Standing | null | undefined;
}

/** A card is drawn again only when its own facts change, which in a move is one card in four. */
function Player({ view, seat, game, isAway, chance, standing }: PlayerProps): JSX.Element | null {
  const player = view.seats[seat];
  const square = game.squares[seat] ?? null;
  const isCurrent = seat === game.turn;
  const hasWon = seat === game.winner;
  // The Referee counts a win before the screen has shown it.
  const wins = (player?.wins ?? 0) - Number(view.winner === seat && !hasWon);

  return useMemo(() => {
    if (!player) return null;
    const needs = t.game.needs(view.rules.start === "one-or-six");
    const shown = chance === undefined ? "" : formatChance(view.rules, chance);
    return (
      <li class={`player ${isCurrent ? "paper" : ""}`} aria-current={isCurrent || undefined}>
        <Face character={player.character} mood={hasWon ? "happy" : undefined} />
        <span class="player-name">
          <strong class="one-line">{nameOf(player)}</strong>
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
              <span class="face">
                <Die look={view.dieStyle} face={6} />
              </span>
            </Badge>
          ) : (
            <Badge spoken={t.game.square(square)}>{square}</Badge>
          )}
        </strong>
        <span class="player-facts">
          {standing ? (
            <span class="one-line">{t.records.score(standing.wins, standing.losses)}</span>
          ) : (
            <Progress board={view.board} character={player.character} square={square ?? 0} />
          )}
          {shown && (
            <Badge spoken={t.game.chance(shown)}>
              <span class="player-wordy">{t.game.chance(shown)}</span>
              <span class="player-terse">{shown}</span>
            </Badge>
          )}
          <Badge spoken={t.game.gamesWon(wins)}>
            <Icon name="trophy" />
            {wins}
          </Badge>
        </span>
      </li>
    );
  }, [player, square, isCurrent, hasWon, wins, isAway, chance, standing, view.dieStyle, t]);
}

export function Players({ room, frame: { game } }: { room: OpenRoom; frame: Frame }): JSX.Element {
  const { view, presence } = room.snapshot;
  const chances = useChances(view, game);
  const standings = useStandings(room);
  const isOver = game.winner !== null;
  const caveat = oddsCaveat(view.rules);
  return (
    <>
      <ol class="players" aria-label={t.setup.players}>
        {view.seats.map((_, seat) => (
          <Player
            key={seat}
            view={view}
            seat={seat}
            game={game}
            isAway={presence.away.includes(seat)}
            chance={isOver ? undefined : chances?.[seat]}
            standing={isOver ? standings[seat] : undefined}
          />
        ))}
      </ol>
      {chances && caveat && !isOver && <p class="soft players-caveat">{caveat}</p>}
    </>
  );
}
