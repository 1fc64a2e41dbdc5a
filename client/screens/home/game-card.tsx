import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomSummary, SavedGame } from "../../../shared/protocol/messages.ts";
import { isUnfinished } from "../../../shared/room/match.ts";
import type { View } from "../../../shared/room/view.ts";
import { Icon, type IconName } from "../../art/icon.tsx";
import { useBackend } from "../../backend/backend.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { go } from "../../browser/navigation.ts";
import { describeAge } from "../../i18n/age.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName, namesOf, toldApart } from "../../i18n/names.ts";
import { hiddenGames, myself } from "../../storage/preferences.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Face, Progress } from "../../ui/face.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Name } from "../../ui/name.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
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
function GameCard({ view, detail, action, icon, onClick, children }: GameCardProps): JSX.Element {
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
          <strong class="wrapping">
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

const MOST_HIDDEN = 1000;

function MyGame({ game, onRemove }: { game: SavedGame; onRemove(): void }): JSX.Element {
  const { code, view, updatedAt } = game;
  const isGame = isUnfinished(view);
  return (
    <GameCard
      view={view}
      detail={`${isGame ? boardName(view.board) : t.common.room(code)} · ${describeAge(updatedAt)}`}
      action={isGame ? t.home.resume : t.home.reopen}
      icon={isGame ? "play" : "qr"}
      onClick={() => go({ screen: "room", code })}
    >
      <IconButton
        icon={isGame ? "trash" : "close"}
        look="plain"
        label={isGame ? t.home.deleteGame(namesOf(view.seats)) : t.home.closeRoom(code)}
        onClick={onRemove}
      />
    </GameCard>
  );
}

/** A guest cannot end other people's game, and so only takes it off this device's list. */
function Removal({ game, onClose }: { game: SavedGame; onClose(): void }): JSX.Element {
  const backend = useBackend();
  const { code, view, isHost } = game;
  function remove(): void {
    if (isHost) void valueOrToast(backend.request("room:command", { code, command: { type: "delete" } }));
    else hiddenGames.set([...hiddenGames.get(), view.gameId].slice(-MOST_HIDDEN));
  }
  const words = isUnfinished(view)
    ? { question: t.home.askDelete, hint: isHost ? t.home.deleteHint : t.home.hideHint, yes: t.common.delete }
    : { question: t.home.askClose, hint: t.home.closeHint, yes: t.home.closeIt };
  return <Confirm {...words} onYes={remove} onClose={onClose} />;
}

/** Games to resume, and rooms that this device hosts and may reopen or close. */
export function MyGames({ title, games }: { title: string; games: SavedGame[] }): JSX.Element {
  const [removing, setRemoving] = useState<SavedGame | null>(null);
  return (
    <section class="stack">
      <h2>{title}</h2>
      <LongList class="game-cards tiles stack-wide" items={games} keyOf={({ code }) => code} step={4}>
        {(game) => <MyGame game={game} onRemove={() => setRemoving(game)} />}
      </LongList>
      {removing && <Removal game={removing} onClose={() => setRemoving(null)} />}
    </section>
  );
}

/** Rooms that anyone may enter. */
export function OpenRooms({ rooms }: { rooms: RoomSummary[] }): JSX.Element {
  const backend = useBackend();
  const [joining, setJoining] = useState(false);

  async function enter(code: string): Promise<void> {
    if (joining) return;
    setJoining(true);
    const room = await valueOrToast(backend.request("room:watch", { code }));
    if (room?.view.phase === "lobby" && room.me.seats.length === 0 && !room.me.isHost && !room.me.removed) {
      await valueOrToast(backend.request("room:command", { code, command: { type: "sit", ...myself.get() } }));
    }
    setJoining(false);
    if (room) go({ screen: "room", code });
  }

  const onlyOne = rooms.filter(({ view }) => view.phase === "lobby").length === 1;
  return (
    <section class="stack">
      <h2>{t.home.openRooms}</h2>
      <LongList class="game-cards tiles stack-wide" items={rooms} keyOf={({ code }) => code} step={4}>
        {({ code, view }) => {
          const free = view.seats.filter(({ kind }) => kind === "open").length;
          return (
            <GameCard
              view={view}
              detail={free ? `${t.common.room(code)} · ${t.home.freeSeats(free)}` : t.common.room(code)}
              action={!free ? t.home.watch : onlyOne ? t.lobby.join : t.lobby.takeSeat}
              icon={free ? "forward" : "eye"}
              onClick={() => enter(code)}
            />
          );
        }}
      </LongList>
    </section>
  );
}
