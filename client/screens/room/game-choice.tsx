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
import { planOf, roomRequestOf, withBoard, withSettings } from "../choices/plan.ts";
import type { OpenRoom } from "../common/use-room.ts";
import "./game-choice.css";

/** The part of the set-up that a TV's leading phone has: the next game's rules and board. */
export function GameChoice({ room, onClose }: { room: OpenRoom; onClose(): void }): JSX.Element {
  const { view } = room.snapshot;
  const [plan, setPlan] = useState(() => planOf(view));
  const { settings, boardId } = plan;
  const humans = view.seats.filter(({ kind }) => kind === "human").length;
  const isEnding = view.phase === "over";
  const ruleProps = {
    rules: settings.rules,
    withQuestions: settings.questions !== null,
    onChange: (rules: typeof settings.rules) => setPlan(withSettings(plan, { rules })),
  };

  async function finish(): Promise<void> {
    const { board, rules } = roomRequestOf(plan).settings;
    if (await room.send({ type: "choose", board, rules })) onClose();
  }

  return (
    <Dialog title={t.lobby.change} wide onClose={onClose}>
      <div class="game-choice-presets">
        <PresetChoice look="pictures" {...ruleProps} />
      </div>
      <BoardChoice
        board={settings.board}
        boardId={boardId}
        onChange={(...board) => setPlan(withBoard(plan, ...board))}
      />
      <Fold icon="settings" title={t.rules.house}>
        <HouseRules {...ruleProps} />
      </Fold>
      <div class="game-choice-done with-end">
        <Estimate settings={settings} humans={humans} computers={view.seats.length - humans} />
        <Button icon={isEnding ? "play" : "check"} look="main" onClick={finish}>
          {isEnding ? t.setup.start : t.common.done}
        </Button>
      </div>
    </Dialog>
  );
}
