import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedGame } from "../../../shared/protocol/messages.ts";
import { isUnfinished } from "../../../shared/room/match.ts";
import { useBackend } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { describeAge } from "../../i18n/age.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName, namesOf } from "../../i18n/names.ts";
import { hiddenGames } from "../../storage/preferences.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { GameCard } from "./game-card.tsx";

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
      <LongList class="game-cards" items={games} keyOf={({ code }) => code} step={4}>
        {(game) => <MyGame game={game} onRemove={() => setRemoving(game)} />}
      </LongList>
      {removing && <Removal game={removing} onClose={() => setRemoving(null)} />}
    </section>
  );
}
