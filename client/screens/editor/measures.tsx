import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, LARGEST_SIZE, SMALLEST_SIZE } from "../../../shared/game/board.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { expectedMinutes } from "../../../shared/odds/minutes.ts";
import { Icon } from "../../art/icon.tsx";
import { phrases } from "../../i18n/i18n.ts";
import { IconButton } from "../../ui/button.tsx";

const t = phrases("editor");

export function SizeStepper({ size, onChange }: { size: number; onChange(size: number): void }): JSX.Element {
  return (
    <fieldset class="choice editor-size centred-line" aria-label={t.editor.size}>
      <IconButton
        icon="minus"
        look="plain"
        label={t.editor.smaller}
        onClick={() => size > SMALLEST_SIZE && onChange(size - 1)}
      />
      <strong dir="ltr">
        {size}×{size}
      </strong>
      <IconButton
        icon="plus"
        look="plain"
        label={t.editor.bigger}
        onClick={() => size < LARGEST_SIZE && onChange(size + 1)}
      />
    </fieldset>
  );
}

/** For a board that can be played. */
export function Length({ board }: { board: Board }): JSX.Element {
  const [minutes, rolls] = useMemo(
    () => [
      expectedMinutes({ board, rules: CLASSIC_RULES, pace: "normal" }, { humans: 2, computers: 0 }),
      expectedRolls(board, CLASSIC_RULES),
    ],
    [board.size, board.snakes, board.ladders],
  );
  return (
    <div class="row">
      <Icon name="clock" />
      <p>
        <strong>{t.editor.minutes(Math.max(1, Math.round(minutes)))}</strong>
        <br />
        <span class="soft">{t.editor.rolls(Math.round(rolls))}</span>
      </p>
    </div>
  );
}
