import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../../shared/room/view.ts";
import { Icon, type IconName } from "../../art/icon.tsx";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { t } from "../../i18n/i18n.ts";
import { boardName, toldApart } from "../../i18n/names.ts";
import { Face, Progress } from "../../ui/face.tsx";
import { Name } from "../../ui/name.tsx";
import "./game-card.css";

interface GameCardProps {
  view: View;
  detail: string;
  /** What a tap does. It begins the button's name. */
  action: string;
  icon: IconName;
  onClick(): void;
  children?: ComponentChildren;
}

/** A room in a list: its board, its players, and how far each has come. */
export function GameCard({ view, detail, action, icon, onClick, children }: GameCardProps): JSX.Element {
  const { board, seats, squares, phase } = view;
  const players = seats.flatMap((seat) => (seat.kind === "open" ? [] : [toldApart(seat, seats)]));
  return (
    <li class="card game-card">
      <button type="button" onClick={onClick}>
        <span class="game-card-board">
          <DeferredPicture board={board} thumbnail />
        </span>
        <span class="game-card-action button button-main">
          <Icon name={icon} />
          {action}
        </span>
        <span class="game-card-words">
          <strong>
            {players.length === 0 && boardName(board)}
            {players.map((player, index) => (
              <span key={index}>
                <Name player={player} among={players} />
                {index < players.length - 1 && t.common.comma}
              </span>
            ))}
          </strong>
          <span class="soft">{detail}</span>
        </span>
        <span class="game-card-seats row">
          {seats.map(({ kind, character }, seat) => (
            <span key={seat} class={`game-card-${kind}`}>
              <Face character={character} />
              {phase !== "lobby" && (
                <>
                  <span class="game-card-square">{squares[seat] ?? 0}</span>
                  <Progress board={board} character={character} square={squares[seat] ?? 0} />
                </>
              )}
            </span>
          ))}
        </span>
      </button>
      {children}
    </li>
  );
}
