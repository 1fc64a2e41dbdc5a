import type { JSX } from "preact";
import type { Layout } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import { HowToPlay } from "../../common/how-to-play.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { SeatList } from "../seats/seat-list.tsx";
import { BoardTable } from "./board-table.tsx";
import { MoveList } from "./log.tsx";
import { Menu } from "./menu.tsx";
import { KeysDialog } from "./shortcuts.tsx";
import type { GameState } from "./use-game.ts";
import "./panels.css";

const t = phrases("game");
const Fairness = dialogOnDemand(() => import("../review/fairness.tsx").then((module) => module.Fairness));

/** The dialogs of the game screen. One is open at a time. */
export type Panel = "menu" | "new-game" | "rules" | "players" | "invite" | "keys" | "table" | "moves" | "fairness";

interface PanelsProps extends GameState {
  layout: Layout;
  newGame(): void;
  openStory: (() => void) | null;
}

export function Panels({
  panel,
  room,
  frame,
  layout,
  shortcuts,
  open,
  newGame,
  openStory,
}: PanelsProps): JSX.Element | null {
  const { view } = room.snapshot;
  const close = (): void => open(null);
  switch (panel) {
    case null:
      return null;
    case "menu":
      return <Menu room={room} layout={layout} open={open} openStory={openStory} />;
    case "rules":
      return <HowToPlay view={view} onClose={close} />;
    case "keys":
      return <KeysDialog shortcuts={shortcuts} picks={view.rules.pick || view.questions !== null} onClose={close} />;
    case "table":
      return <BoardTable view={view} game={frame.game} onClose={close} />;
    case "moves":
      return (
        <Dialog title={t.game.log} onClose={close}>
          <MoveList view={view} moves={frame.moves} from={0} />
        </Dialog>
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
