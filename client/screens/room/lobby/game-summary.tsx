import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { presetOf } from "../../../../shared/game/rules.ts";
import { Icon } from "../../../art/icon.tsx";
import { BoardPicture } from "../../../board/board-picture.tsx";
import { t } from "../../../i18n/i18n.ts";
import { boardName } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import { Estimate } from "../../choices/estimate.tsx";
import type { OpenRoom } from "../../common/use-room.ts";

const HowToPlay = dialogOnDemand(() => import("../../common/how-to-play.tsx").then((module) => module.HowToPlay));

/** What will be played: the board, the rules, and how long it should take. */
export function GameSummary({ room, onChange }: { room: OpenRoom; onChange(): void }): JSX.Element {
  const { view, me } = room.snapshot;
  const [explaining, setExplaining] = useState(false);
  const preset = presetOf(view.rules);
  const humans = Math.max(1, view.seats.filter(({ kind }) => kind === "human").length);
  const extras = [
    ["trophy", view.match > 0 && t.setup.firstTo(view.match)],
    ["flag", view.timeLimit > 0 && t.setup.clockSet(Math.ceil(view.timeLimit / 60))],
    ["question", view.questions && t.setup.questions],
    ["hand", view.counting && t.setup.counts],
  ] as const;
  return (
    <section class="card lobby-game">
      <BoardPicture board={view.board} thumbnail />
      <div class="stack">
        <h2>{boardName(view.board)}</h2>
        <p class="row">
          <Icon name="die" />
          {preset ? t.setup.presets[preset] : t.rules.house}
        </p>
        {extras.map(
          ([icon, text]) =>
            text && (
              <p key={icon} class="row">
                <Icon name={icon} />
                {text}
              </p>
            ),
        )}
        <Estimate settings={view} humans={humans} computers={view.seats.length - humans} />
      </div>
      <div class="tiles">
        <Button icon="help" onClick={() => setExplaining(true)}>
          {t.rules.howToPlay}
        </Button>
        {me.isHost && (
          <Button icon="settings" onClick={onChange}>
            {t.lobby.change}
          </Button>
        )}
      </div>
      {explaining && <HowToPlay view={view} onClose={() => setExplaining(false)} />}
    </section>
  );
}
