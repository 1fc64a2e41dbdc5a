import type { JSX } from "preact";
import { advance } from "../../../shared/game/advance.ts";
import type { View } from "../../../shared/room/view.ts";
import { Board, type Target } from "../../board/board.tsx";
import type { Frame } from "../../playback/playback.ts";
import { t } from "../../words/words.ts";
import type { Count } from "./counting.ts";
import type { Turn } from "./turn.ts";

interface LiveBoardProps {
  view: View;
  frame: Frame;
  turn: Turn;
  count: Count | null;
}

/** The board with its pieces, and with the squares that a tap can choose: a die's landing, or the end of a count. */
export function LiveBoard({ view, frame: { game, beat }, turn, count }: LiveBoardProps): JSX.Element {
  const { board, rules, seats } = view;
  const pieces = seats.map(({ character }, seat) => ({
    seat,
    character,
    at: game.squares[seat] ?? null,
    active: seat === game.turn && game.winner === null,
    won: seat === game.winner,
  }));
  const from = game.squares[game.turn] ?? null;
  const landings = (game.dice ?? []).map(
    (die): Target => ({
      square: advance(board, rules, from, game.sixes, die).landed ?? 0,
      label: String(die),
      tone: "choice",
    }),
  );

  function pickLanding(square: number): void {
    const index = landings.findIndex((landing) => landing.square === square);
    if (index === 0 || index === 1) turn.pick(index);
  }

  return (
    <div class="game-board">
      <Board
        board={board}
        pieces={pieces}
        beat={beat}
        targets={count?.hints ?? landings.filter(({ square }) => square !== (from ?? 0))}
        onSquare={count?.tap ?? pickLanding}
        startLabel={t.game.startTray}
      />
    </div>
  );
}
