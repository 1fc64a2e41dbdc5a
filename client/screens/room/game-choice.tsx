import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Fold } from "../../ui/fold.tsx";
import { Estimate } from "../choices/estimate.tsx";
import { HouseRules } from "../choices/house-rules.tsx";
import { BoardChoice } from "../choices/looks.tsx";
import { PresetChoice } from "../choices/options.tsx";
import { planOf, roomRequestOf } from "../choices/plan.ts";
import type { OpenRoom } from "../common/use-room.ts";
import "./game-choice.css";

/** The part of the set-up that a TV's leading phone has: the next game's rules and board. */
export function GameChoice({ room, onClose }: { room: OpenRoom; onClose(): void }): JSX.Element {
  const { view } = room.snapshot;
  const [plan, setPlan] = useState(() => planOf(view));

  const humans = view.seats.filter(({ kind }) => kind === "human").length;
  const isEnding = view.phase === "over";

  async function finish(): Promise<void> {
    const { board, rules } = roomRequestOf(plan).settings;
    if (await room.send({ type: "choose", board, rules })) onClose();
  }

  return (
    <Dialog title={t.lobby.change} wide onClose={onClose}>
      <div class="game-choice-presets">
        <PresetChoice plan={plan} onChange={setPlan} />
      </div>
      <BoardChoice plan={plan} onChange={setPlan} />
      <Fold icon="settings" title={t.rules.house}>
        <HouseRules plan={plan} onChange={setPlan} />
      </Fold>
      <div class="game-choice-done with-end">
        <Estimate settings={plan.settings} humans={humans} computers={view.seats.length - humans} />
        <Button icon={isEnding ? "play" : "check"} look="main" onClick={finish}>
          {isEnding ? t.setup.start : t.common.done}
        </Button>
      </div>
    </Dialog>
  );
}
