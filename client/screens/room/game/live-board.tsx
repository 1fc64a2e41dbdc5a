import type { JSX } from "preact";
import { type Game, play } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import { Board, type Target } from "../../../board/board.tsx";
import { piecesOf } from "../../../board/piece.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { useTrail } from "./counting.ts";
import type { GameState } from "./use-game.ts";

const t = phrases("game");

/**
 * Where the dice on the table lead. A child may just as well point at the top of a ladder, so a jump is marked at
 * both ends. A square that both dice reach stands for the one that lands on it, or else for the bigger.
 */
function landingsOf({ board, rules }: View, game: Game): Target[] {
  const moves = [...(game.dice ?? [])]
    .sort((one, other) => other - one)
    .map((die) => play(board, rules, game, die).move)
    .filter(({ from, landed }) => landed && landed !== from);
  return (["landed", "to"] as const)
    .flatMap((end) =>
      moves.map((move): Target => ({ square: move[end] ?? 0, label: String(move.die), tone: "choice" })),
    )
    .filter(({ square }, index, all) => all.findIndex((other) => other.square === square) === index);
}

/** The board with its pieces, and with the squares that a tap can choose: a die's landing, or the end of a count. */
export function LiveBoard({ room, frame: { game, beat }, turn, count }: GameState): JSX.Element {
  const { view } = room.snapshot;
  const trail = useTrail(view, beat);
  const landings = landingsOf(view, game);

  function pickLanding(square: number): void {
    const landing = landings.find((each) => each.square === square);
    if (landing) turn.pick(landing.label === String(game.dice?.[0]) ? 0 : 1);
  }

  return (
    <div class="game-board">
      <Board
        board={view.board}
        pieces={piecesOf(view.seats, game)}
        beat={beat}
        targets={count?.hints ?? trail ?? landings}
        onSquare={count?.tap ?? pickLanding}
        startLabel={t.game.startTray}
      />
    </div>
  );
}
