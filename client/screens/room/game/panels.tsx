import type { JSX } from "preact";
import { destination, lastSquare, squareAt } from "../../../../shared/game/board.ts";
import type { Game } from "../../../../shared/game/game.ts";
import { isUnfinished } from "../../../../shared/room/match.ts";
import type { View } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { boardName, nameOf } from "../../../i18n/names.ts";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import { HowToPlay } from "../../common/how-to-play.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { SeatList } from "../seats/seat-list.tsx";
import { MoveList } from "./log.tsx";
import { Menu } from "./menu.tsx";
import { KeysDialog } from "./shortcuts.tsx";
import type { GameState } from "./use-game.ts";
import "./panels.css";

const t = phrases("game", "ending");
const Fairness = dialogOnDemand(() => import("../review/fairness.tsx").then((module) => module.Fairness));

/** The board for a screen reader's table keys, laid out as it is drawn. */
function BoardTable({ view, game, onClose }: { view: View; game: Game; onClose(): void }): JSX.Element {
  const { board, seats } = view;
  const lines = Array.from({ length: board.size }, (_, index) => index);

  function notesOn(square: number): string[] {
    const to = destination(board, square);
    const jump = to === square ? [] : [to > square ? t.access.ladderTo(to) : t.access.snakeTo(to)];
    const players = seats.filter((_, seat) => game.squares[seat] === square).map(nameOf);
    return [...jump, ...(square === lastSquare(board) ? [t.access.finish] : []), ...players];
  }

  return (
    <Dialog title={t.access.table} wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which takes the focus */}
      <section class="board-table" dir="ltr" tabIndex={0} aria-label={boardName(board)}>
        <table style={{ minWidth: `${(board.size + 1) * 4.4}rem` }}>
          <tbody>
            {[...lines].reverse().map((row) => (
              <tr key={row}>
                <th scope="row">{t.access.row(row + 1)}</th>
                {lines.map((column) => {
                  const square = squareAt(board.size, { column, row });
                  return (
                    <td key={square}>
                      <strong>{square}</strong> <small dir="auto">{notesOn(square).join(t.common.comma)}</small>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Dialog>
  );
}

function newGameWarning(view: View, owns: boolean): { question: string; hint: string } {
  if (!owns) return { question: t.menu.askLeave, hint: isUnfinished(view) ? t.menu.leaveHint : t.lobby.seatOpens };
  if (view.match > 0) return { question: t.ending.askEndMatch, hint: t.ending.endMatchHint };
  return { question: t.menu.askNewGame, hint: t.menu.newGameHint };
}

/** The dialogs of the game screen. One is open at a time. */
export type Panel = "menu" | "new-game" | "rules" | "players" | "invite" | "keys" | "table" | "moves" | "fairness";

export function Panels(state: GameState): JSX.Element | null {
  const { panel, room, frame, open, newGame } = state;
  const { view } = room.snapshot;
  const close = (): void => open(null);
  switch (panel) {
    case null:
      return null;
    case "menu":
      return <Menu {...state} />;
    case "rules":
      return <HowToPlay view={view} onClose={close} />;
    case "keys":
      return <KeysDialog {...state} />;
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
          {...newGameWarning(view, room.owns)}
          icon="plus"
          yes={t.game.newGame}
          no={t.menu.keepPlaying}
          onYes={newGame}
          onClose={close}
        />
      );
  }
}
