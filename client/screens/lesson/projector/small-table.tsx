import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../../../../shared/game/board.ts";
import { animalOf } from "../../../../shared/lesson/table-animals.ts";
import type { TableOverview } from "../../../../shared/lesson/views.ts";
import { centreOf } from "../../../art/geometry.ts";
import { Icon } from "../../../art/icon.tsx";
import { BoardPicture } from "../../../board/board-picture.tsx";
import { language, phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { tableName } from "../../../i18n/sentences.ts";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { Name } from "../../../ui/name.tsx";

const t = phrases("lesson");

/** A piece's width, as a share of the board's. It is larger than a square, to be seen from the back of the room. */
const PIECE = 0.19;

/** Pieces on one square stand side by side, and those yet to begin stand at the first square's corner. */
function transformOf(board: Board, squares: TableOverview["squares"], seat: number): string {
  const square = squares[seat] ?? 0;
  const crowd = squares.flatMap((other, index) => ((other ?? 0) === square ? [index] : []));
  const centre = square === 0 ? { x: 0, y: board.size } : centreOf(board.size, square);
  const reach = (crowd.length - 1) * 0.3 * PIECE;
  const within = (share: number, margin: number): number => Math.max(margin, Math.min(1 - margin, share));
  const x = within(centre.x / board.size, reach + PIECE / 3) - reach + crowd.indexOf(seat) * 0.6 * PIECE;
  const y = within(centre.y / board.size, PIECE / 2);
  return `translate(${(x / PIECE - 0.5) * 100}%, ${(y / PIECE - 0.5) * 100}%)`;
}

interface SmallTableProps {
  board: Board;
  table: TableOverview;
  showsNames: boolean;
}

function drawTable({ board, table: { table, seats, squares, winner }, showsNames }: SmallTableProps): JSX.Element {
  return (
    <div class="paper small-table flex-column" style={{ "--hue": (table * 137 + 25) % 360 }} data-table={table}>
      <h2 class="one-line">{tableName(animalOf(table))}</h2>
      <div class="small-board" aria-hidden="true">
        <BoardPicture board={board} unnumbered />
        {seats.map(({ character }, seat) => (
          <span key={seat} class="small-piece" style={{ transform: transformOf(board, squares, seat) }}>
            <Face character={character} mood={seat === winner ? "happy" : undefined} />
          </span>
        ))}
        {winner !== null && (
          <p class="small-winner centred-line">
            <Icon name="trophy" />
            <Name player={seats[winner]} among={seats} />
          </p>
        )}
      </div>
      <ul class={showsNames ? "small-seats" : "spoken"}>
        {seats.map((player, seat) => (
          <li key={seat} class="with-start">
            {showsNames && <Face character={player.character} />}
            <span translate={false}>{showsNames ? <Fitted text={nameOf(player)} /> : nameOf(player)}</span>
            <span class="spoken"> {t.lesson.onSquare(squares[seat] ?? 0)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Every overview brings every table anew, so one is drawn again only if what it holds has changed. */
export function SmallTable(props: SmallTableProps): JSX.Element {
  return useMemo(() => drawTable(props), [JSON.stringify(props.table), props.showsNames, language.get()]);
}
