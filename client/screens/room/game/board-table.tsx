import type { JSX } from "preact";
import { destination, lastSquare, squareAt } from "../../../../shared/game/board.ts";
import type { Game } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { boardName, nameOf } from "../../../i18n/names.ts";
import { Dialog } from "../../../ui/dialog.tsx";

const t = phrases("game");

/** The board for a screen reader's table keys, laid out as it is drawn. */
export function BoardTable({ view, game, onClose }: { view: View; game: Game; onClose(): void }): JSX.Element {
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
