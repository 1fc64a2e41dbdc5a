import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { BoardPicture } from "../../board/board-picture.tsx";
import { themeOf } from "../../board/themes.ts";
import { gripsAt, jumpTo } from "./edits.ts";
import { Alarm, Bubble, Ghost, Heat, Ring } from "./marks.tsx";
import type { Hand } from "./selection.ts";
import { SquareGrid } from "./square-grid.tsx";
import { jumpSentence, type Mistake } from "./wording.ts";

interface CanvasProps {
  board: Board;
  hand: Hand;
  mistakes: Mistake[];
  landings: number[] | undefined;
}

/** The board that is being drawn on. */
export function Canvas({ board, hand, mistakes, landings }: CanvasProps): JSX.Element {
  const { size } = board;
  const { grip } = hand;
  const [aim, setAim] = useState<number | undefined>(undefined);
  const ghost = grip && aim && jumpTo(grip, aim);
  const [first] = mistakes;
  const heat = useMemo(() => landings && <Heat size={size} landings={landings} />, [landings]);

  const labelOf = (square: number): string =>
    [
      square,
      ...gripsAt(board, square).flatMap(({ jump }) => (jump ? [jumpSentence(jump)] : [])),
      ...mistakes.filter((mistake) => mistake.square === square).map(({ text }) => text),
    ].join(" ");

  return (
    <div class={`editor-frame theme-${themeOf(board)}`}>
      <div>
        <BoardPicture board={board} underlay={heat}>
          {mistakes.map(({ square }) => square && <Alarm size={size} square={square} />)}
          {ghost && <Ghost size={size} jump={ghost} />}
          {grip && <Ring size={size} square={grip.square} />}
        </BoardPicture>
        {!grip && first?.square && <Bubble size={size} square={first.square} text={first.text} />}
        <SquareGrid
          size={size}
          labelOf={labelOf}
          onTap={hand.tap}
          onDragFrom={hand.pickUp}
          onAim={setAim}
          onDelete={hand.remove}
          onEscape={hand.letGo}
        />
      </div>
    </div>
  );
}
