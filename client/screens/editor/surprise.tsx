import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Board, LARGEST_SIZE } from "../../../shared/game/board.ts";
import { generateBoard, rollRange } from "../../../shared/generator/generate.ts";
import { BoardPicture } from "../../board/board-picture.tsx";
import { random } from "../../browser/secrets.ts";
import { useTimer } from "../../browser/use-timer.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Length, SizeStepper } from "./measures.tsx";

const t = phrases("editor");
const NOTCHES = 20;
const SEEDS = 1_000_000;
/** A slider passes many notches on its way, and only the last needs a board. */
const SETTLE_MS = 120;

interface BoardRequest {
  base: Board;
  size: number;
  notch: number;
  seed: number;
}

/** Each notch is longer than the last by the same share, and none is outside what the size allows. */
function generate({ base, size, notch, seed }: BoardRequest): Board {
  const { shortest, longest } = rollRange(size);
  const rolls = Math.round(shortest * (longest / shortest) ** (notch / NOTCHES));
  const made = generateBoard({ size, rolls, seed });
  if (!made.ok) throw new RangeError(`No board of size ${size} takes ${rolls} rolls.`);
  return { ...base, ...made.value, name: base.name };
}

interface SurpriseProps {
  /** Gives the name, the world and the first size. */
  base: Board;
  onKeep(board: Board): void;
  onClose(): void;
}

export function Surprise({ base, onKeep, onClose }: SurpriseProps): JSX.Element {
  const [request, setRequest] = useState<BoardRequest>(() => ({
    base,
    size: base.size,
    notch: 8,
    seed: random(SEEDS),
  }));
  const [shown, setShown] = useState(() => ({ request, board: generate(request) }));
  useTimer(shown.request !== request && SETTLE_MS, () => setShown({ request, board: generate(request) }), [request]);

  return (
    <Dialog title={t.editor.surprise} wide onClose={onClose}>
      <div class="editor-preview column">
        <BoardPicture board={shown.board} unnumbered />
        <div class="stack">
          <div aria-live="polite">
            <SizeStepper size={request.size} onChange={(next) => setRequest({ ...request, size: next })} />
          </div>
          <label class="surprise-length with-ends">
            <strong>{t.editor.howLong}</strong>
            <span aria-hidden="true">{t.editor.short}</span>
            <input
              type="range"
              max={NOTCHES}
              value={request.notch}
              onInput={(event) => setRequest({ ...request, notch: event.currentTarget.valueAsNumber })}
            />
            <span aria-hidden="true">{t.editor.long}</span>
          </label>
          {request.size < LARGEST_SIZE && <p class="soft">{t.editor.longerNeedsBigger}</p>}
          <div role="status" aria-busy={shown.request !== request}>
            <Length board={shown.board} />
          </div>
          <div class="tiles editor-pair">
            <Button icon="wand" onClick={() => setRequest({ ...request, seed: random(SEEDS) })}>
              {t.editor.another}
            </Button>
            <Button
              icon="check"
              look="main"
              onClick={() => onKeep(shown.request === request ? shown.board : generate(request))}
            >
              {t.editor.keep}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
