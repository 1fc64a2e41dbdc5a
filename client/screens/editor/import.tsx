import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../shared/files/board/problem.ts";
import type { ReadBoard } from "../../../shared/files/board/read.ts";
import type { Input } from "../../../shared/files/source.ts";
import { UNREADABLE } from "../../../shared/files/text.ts";
import type { Board } from "../../../shared/game/board.ts";
import { MOST_EXPECTED_ROLLS } from "../../../shared/odds/length.ts";
import { BoardPicture } from "../../board/board-picture.tsx";
import { observable, useValue } from "../../browser/observable.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName, isolated } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { textField } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/files.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Offers } from "../choices/reading/offers.tsx";
import { openFile, useReading } from "../choices/reading/read.ts";

const t = phrases("editor", "sets");

/** A long list outlives a stray tap beside the dialog. */
const typed = observable("");
const NOTHING = { input: "", name: "" };

export function Import({ onKeep, onClose }: { onKeep(board: Board): boolean; onClose(): void }): JSX.Element {
  const text = useValue(typed);
  const [{ input, name }, setSource] = useState<{ input: Input; name: string }>(NOTHING);
  const [picked, setPicked] = useState<ReadBoard>();
  const [reading] = useReading("board", input, name);
  const found = reading?.ok ? reading.value : picked;

  async function open(file: File): Promise<void> {
    const opened = await openFile(file);
    if (opened) setSource({ input: opened, name: file.name.replace(/\.\w+$/, "") });
  }

  function keep(): void {
    if (found && onKeep(found.board) && input === text) typed.set("");
  }

  return (
    <Dialog title={t.editor.import} wide={!!found} onClose={onClose}>
      {found ? (
        <Preview found={found} onBack={() => (picked ? setPicked(undefined) : setSource(NOTHING))} onKeep={keep} />
      ) : (
        <>
          <FileButton onFile={open}>{t.editor.chooseFile}</FileButton>
          <label class="stack">
            {t.editor.paste}
            <textarea {...textField(text, typed.set)} rows={4} spellcheck={false} placeholder={t.editor.example} />
          </label>
          {reading?.ok === false && <Notice icon="warning" text={problemSentence(reading.problem)} />}
          {reading?.ok === false && reading.offers && (
            <Offers offers={reading.offers} onPick={(offer) => setPicked(offer)}>
              {({ board }) => <Jumps board={board} />}
            </Offers>
          )}
          <Button icon="check" look="main" focus onClick={() => setSource({ input: text || " ", name: "" })}>
            {t.editor.import}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function Jumps({ board }: { board: Board }): JSX.Element {
  return (
    <>
      {(["snakes", "ladders"] as const).map((kind) => (
        <p key={kind}>
          <strong>{t.editor[kind](board[kind].length)}</strong>{" "}
          <bdi dir="ltr">{board[kind].map((jump) => jump.join("\u2060→\u2060")).join(", ")}</bdi>
        </p>
      ))}
    </>
  );
}

/** What the reader understood, and what it did not, before anything is kept. */
function Preview({ found, onBack, onKeep }: { found: ReadBoard; onBack(): void; onKeep(): void }): JSX.Element {
  const { board, sizeAssumed, setAside } = found;
  const summary = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => summary.current?.focus({ preventScroll: true }), []);
  return (
    <div class="editor-preview column">
      <BoardPicture board={board} />
      <div class="stack">
        <div ref={summary} class="stack" tabIndex={-1}>
          <h3>{boardName(board)}</h3>
          {board.name.includes(UNREADABLE) && <p class="editor-mistake">{t.editor.garbledName}</p>}
          <p>{(sizeAssumed ? t.editor.sizeAssumed : t.editor.resized)(board.size)}</p>
          <Jumps board={board} />
          {setAside.length > 0 && (
            <div class="editor-aside well">
              <strong>{t.editor.setAside}</strong>
              <LongList items={setAside} keyOf={({ line, text }) => `${line} ${text}`}>
                {({ line, text }) => <li>{t.mistakes.onLine(line, isolated(text))}</li>}
              </LongList>
            </div>
          )}
        </div>
        <div class="tiles editor-pair">
          <Button icon="back" onClick={onBack}>
            {t.common.back}
          </Button>
          <Button icon="check" look="main" onClick={onKeep}>
            {t.editor.keep}
          </Button>
        </div>
      </div>
    </div>
  );
}

function problemSentence(problem: Problem): string {
  if (problem.kind === "which-way") return t.importing.doubts.offers;
  if ("text" in problem) return t.mistakes.onLine(problem.line, t.mistakes.slips[problem.kind](isolated(problem.text)));
  if ("jump" in problem) return t.mistakes.onLine(problem.line, t.mistakes.faults[problem.kind](problem.square));
  if ("square" in problem) return t.mistakes.faults[problem.kind](problem.square);
  if (problem.kind === "too-long") return t.mistakes.tooLong(MOST_EXPECTED_ROLLS);
  return { ...t.importing.refusals, ...t.mistakes.files }[problem.kind];
}
