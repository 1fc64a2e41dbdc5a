import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedGame } from "../../../shared/protocol/messages.ts";
import { useAnswer, useBackend } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName, namesOf } from "../../i18n/names.ts";
import { describeAge } from "../../i18n/sentences.ts";
import { hiddenGames } from "../../storage/preferences.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { GameCard } from "./game-card.tsx";

export function SavedGames(): JSX.Element | null {
  const backend = useBackend();
  const hidden = useValue(hiddenGames);
  const [deleted, setDeleted] = useState("");
  const [asking, setAsking] = useState<SavedGame | null>(null);
  const answer = useAnswer("games:list", {}, deleted);
  const all = answer?.ok ? answer.value : [];
  const games = all.filter(({ view }) => !hidden.includes(view.gameId));
  if (games.length === 0) return null;

  async function remove({ code, view, isHost }: SavedGame): Promise<void> {
    if (isHost) await valueOrToast(backend.request("room:command", { code, command: { type: "delete" } }));
    else hiddenGames.set(all.map((game) => game.view.gameId).filter((id) => id === view.gameId || hidden.includes(id)));
    setDeleted(view.gameId);
  }

  return (
    <section class="stack">
      <h2>{t.home.saved}</h2>
      <ul class="game-cards">
        {games.map((game) => (
          <GameCard
            key={game.code}
            view={game.view}
            detail={`${boardName(game.view.board)} · ${describeAge(game.updatedAt)}`}
            action={t.home.resume}
            icon="play"
            onClick={() => go({ screen: "room", code: game.code })}
          >
            <IconButton
              icon="trash"
              look="plain"
              label={t.home.deleteGame(namesOf(game.view.seats))}
              onClick={() => setAsking(game)}
            />
          </GameCard>
        ))}
      </ul>
      {asking && (
        <Confirm
          question={t.home.askDelete}
          hint={asking.isHost ? t.home.deleteHint : t.home.hideHint}
          icon="trash"
          yes={t.common.delete}
          onYes={() => remove(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </section>
  );
}
