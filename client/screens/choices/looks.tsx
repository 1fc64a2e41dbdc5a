import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { BOARDS } from "../../../shared/game/boards.ts";
import { rulesFrom } from "../../../shared/game/rules.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { DIE_STYLES, type DieStyle } from "../../../shared/room/looks.ts";
import { playableBoard } from "../../../shared/room/settings.ts";
import { Die } from "../../art/die.tsx";
import { useLibrary } from "../../backend/library.ts";
import { BlankPicture, BoardPicture } from "../../board/board-picture.tsx";
import { t } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Choice } from "../../ui/choice.tsx";
import { useDeferred } from "../../ui/deferred.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { type OptionProps, type PlanProps, withBoard } from "./plan.ts";
import "./choices.css";

/** In rolls of one piece, with any roll to finish, since waiting for an exact one is no measure of a small board. */
const SHORT_UNDER = 20;
const LONG_OVER = 40;

const BY_SIZE = [...BOARDS.slice(0, 1), ...BOARDS.slice(1).sort((one, other) => one.size - other.size)];

function lengthOf(board: Board): "short" | "medium" | "long" {
  const rolls = expectedRolls(board, rulesFrom({ finish: "past" }));
  return rolls < SHORT_UNDER ? "short" : rolls > LONG_OVER ? "long" : "medium";
}

interface BoardOptionProps {
  group: string;
  draft: Board;
  checked: boolean;
  onChoose(board: Board): void;
}

function playable(draft: Board): Board | undefined {
  return draft.id ? draft : playableBoard(draft);
}

/** A board is drawn, checked and measured in a frame of its own, since there may be hundreds. */
function BoardOption({ group, draft, checked, onChoose }: BoardOptionProps): JSX.Element {
  const isDrawn = useDeferred();
  const length = useMemo(() => isDrawn && playable(draft) && lengthOf(draft), [isDrawn, draft]);
  const isUnfinished = isDrawn && !length;

  function choose(): void {
    const board = playable(draft);
    if (board) onChoose(board);
  }

  return (
    <label class="option">
      <input type="radio" name={group} checked={checked} disabled={isUnfinished} onChange={choose} />
      <span class="option-face column middle">
        {isDrawn ? <BoardPicture board={draft} thumbnail /> : <BlankPicture />}
        <span class="board-choice-name">{boardName(draft)}</span>
        <span class="board-choice-note">
          <bdi>{`${draft.size}×${draft.size}`}</bdi>{" "}
          {length ? t.setup.lengths[length] : isUnfinished ? t.setup.unfinished : "\u00a0"}
        </span>
      </span>
    </label>
  );
}

export function BoardChoice({ plan, onChange }: PlanProps): JSX.Element {
  const { board } = plan.settings;
  const group = useId();
  const own = useLibrary("board").items;
  const isKnown = board.id !== undefined || own.some(({ id }) => id === plan.boardId);
  const options = useMemo(
    () => [
      ...BY_SIZE.map((value) => ({ id: undefined, value })),
      ...(isKnown ? [] : [{ id: undefined, value: board }]),
      ...own,
    ],
    [own, isKnown || board],
  );
  return (
    <fieldset class="choice board-choice">
      <legend>{t.setup.board}</legend>
      <LongList
        tag="div"
        class="choice-pictures"
        items={options}
        keyOf={({ id, value }) => id ?? value.id ?? ""}
        step={BOARDS.length + 3}
      >
        {({ id, value }) => (
          <BoardOption
            group={group}
            draft={value}
            checked={id ? id === plan.boardId && !board.id : value.id === board.id}
            onChoose={(chosen) => onChange(withBoard(plan, chosen, id))}
          />
        )}
      </LongList>
    </fieldset>
  );
}

export function DieChoice({ dieStyle, onChange }: OptionProps<"dieStyle">): JSX.Element {
  const choose = (next: DieStyle): void => onChange({ dieStyle: next });
  return (
    <div class="die-choice">
      <Choice label={t.setup.die} look="pictures" options={DIE_STYLES} value={dieStyle} onChange={choose}>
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
