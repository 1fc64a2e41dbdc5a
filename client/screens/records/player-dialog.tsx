import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../../shared/records/records.ts";
import { useAnswer, useBackend, useServer } from "../../backend/backend.ts";
import { describeAge } from "../../i18n/age.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName, nameOf, namesOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { Face } from "../../ui/face.tsx";
import { valueOrToast } from "../../ui/toast.tsx";

interface PlayerDialogProps {
  standing: Standing;
  onForgotten(): void;
  onClose(): void;
}

export function PlayerDialog({ standing, onForgotten, onClose }: PlayerDialogProps): JSX.Element {
  const { key, wins, losses, bestStreak, shortestWin } = standing;
  const backend = useBackend();
  const isOperator = useServer()?.isOperator;
  const [asking, setAsking] = useState(false);
  const answer = useAnswer("records:player", { key });
  const { rivals = [], recent = [] } = answer?.ok ? answer.value : {};
  const figures = [
    [t.records.wins, wins],
    [t.records.losses, losses],
    [t.records.bestStreak, bestStreak],
    [t.records.shortestWin, shortestWin === null ? "–" : t.records.rolls(shortestWin)],
  ];

  if (asking) {
    return (
      <Confirm
        question={t.records.askForget(nameOf(standing))}
        hint={t.records.forgetHint}
        onYes={() => valueOrToast(backend.request("operator:forget", { key })).then(onForgotten)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={nameOf(standing)} onClose={onClose}>
      <dl class="figures tiles">
        {figures.map(([label, figure]) => (
          <div key={label} class="well">
            <dt class="soft">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <h3>{t.records.rivals}</h3>
      <ul class="record-lines">
        {rivals.map((rival) => (
          <li key={rival.key} class="row">
            <Face character={rival.character} />
            <strong>{nameOf(rival)}</strong>
            <span>{t.records.score(rival.wins, rival.losses)}</span>
          </li>
        ))}
      </ul>
      <h3>{t.records.recent}</h3>
      <ul class="record-lines">
        {recent.map(({ gameId, players, winner, board, at }) => (
          <li key={gameId} class="row">
            <Face character={players[winner]?.character ?? standing.character} mood="happy" />
            <span>
              <strong>{t.records.wonOn(nameOf(players[winner]), boardName(board))}</strong>
              <span class="soft">
                {namesOf(players)} · {describeAge(at)}
              </span>
            </span>
          </li>
        ))}
      </ul>
      {isOperator && (
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t.records.forget}
        </Button>
      )}
    </Dialog>
  );
}
