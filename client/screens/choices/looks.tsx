import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { BOARDS } from "../../../shared/game/boards.ts";
import { DIE_STYLES, type DieStyle } from "../../../shared/room/looks.ts";
import { Die } from "../../art/die.tsx";
import { BoardPicture } from "../../board/board-picture.tsx";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { ownBoards, playableBoards } from "../../storage/own-boards.ts";
import { Choice } from "../../ui/choice.tsx";
import "./choices.css";

/** A board that has been through the Referee or storage is an equal copy, not the same object. */
function isSame(one: Board, other: Board): boolean {
  const print = ({ id, name, size, snakes, ladders }: Board): string =>
    id ?? JSON.stringify([name, size, snakes, ladders]);
  return print(one) === print(other);
}

export function BoardChoice({ board, onChange }: { board: Board; onChange(board: Board): void }): JSX.Element {
  const owned = useValue(ownBoards);
  const known = useMemo(
    () =>
      [...BOARDS, ...playableBoards(owned)].filter(
        (one, index, all) => all.findIndex((other) => isSame(one, other)) === index,
      ),
    [owned],
  );
  const chosen = known.find((each) => isSame(each, board));
  return (
    <div class="board-choice">
      <Choice
        label={t.setup.board}
        look="pictures"
        options={chosen ? known : [...known, board]}
        value={chosen ?? board}
        onChange={onChange}
      >
        {(option) => (
          <>
            <BoardPicture board={option} thumbnail />
            <span class="board-choice-name">{boardName(option)}</span>
            <span class="board-choice-note">
              {option.size}×{option.size}
            </span>
          </>
        )}
      </Choice>
    </div>
  );
}

interface DieChoiceProps {
  dieStyle: DieStyle;
  onChange(style: DieStyle): void;
}

export function DieChoice({ dieStyle, onChange }: DieChoiceProps): JSX.Element {
  return (
    <div class="die-choice">
      <Choice label={t.setup.die} look="pictures" options={DIE_STYLES} value={dieStyle} onChange={onChange}>
        {(look) => (
          <>
            <span class="face">
              <Die look={look} face={5} />
            </span>
            <span class="spoken">{t.setup.dice[look]}</span>
          </>
        )}
      </Choice>
    </div>
  );
}
