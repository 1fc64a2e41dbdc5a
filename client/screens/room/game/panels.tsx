import type { JSX } from "preact";
import type { Layout } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import { HowToPlay } from "../../common/how-to-play.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { SeatList } from "../seats/seat-list.tsx";
import { BoardTable } from "./board-table.tsx";
import { Menu } from "./menu.tsx";
import { KeysDialog } from "./shortcuts.tsx";
import type { GameState } from "./use-game.ts";
import "./panels.css";

const Story = dialogOnDemand(() => import("../review/story.tsx").then((module) => module.Story));
const Fairness = dialogOnDemand(() => import("../review/fairness.tsx").then((module) => module.Fairness));

/** The dialogs of the game screen. One is open at a time. */
export type Panel = "menu" | "new-game" | "rules" | "players" | "invite" | "keys" | "table" | "story" | "fairness";

type PanelsProps = GameState & { panel: Panel; layout: Layout };

export function Panels({ panel, room, frame, layout, shortcuts, open, newGame }: PanelsProps): JSX.Element {
  const { view } = room.snapshot;
  const close = (): void => open(null);
  switch (panel) {
    case "menu":
      return <Menu room={room} layout={layout} open={open} />;
    case "rules":
      return <HowToPlay rules={view.rules} onClose={close} />;
    case "keys":
      return <KeysDialog shortcuts={shortcuts} picks={view.rules.pick} onClose={close} />;
    case "table":
      return <BoardTable view={view} game={frame.game} onClose={close} />;
    case "story":
      return (
        <Story
          view={view}
          finished={frame.game}
          moves={frame.moves}
          onFairness={() => open("fairness")}
          onClose={close}
        />
      );
    case "fairness":
      return <Fairness view={view} moves={frame.moves} onClose={close} />;
    case "players":
      return (
        <Dialog title={t.menu.players} onClose={close}>
          <SeatList room={room} />
        </Dialog>
      );
    case "invite":
      return (
        <Dialog title={t.invite.scanToWatch} onClose={close}>
          <Invitation code={room.code} />
        </Dialog>
      );
    case "new-game":
      return (
        <Confirm
          question={room.owns ? t.menu.askNewGame : t.menu.askLeave}
          hint={room.owns ? t.menu.newGameHint : t.menu.leaveHint}
          icon="plus"
          yes={t.game.newGame}
          no={t.menu.keepPlaying}
          onYes={newGame}
          onClose={close}
        />
      );
  }
}
