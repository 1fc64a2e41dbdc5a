import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST_BYTES, type ReadBoard, readBoard } from "../../../shared/files/board/read.ts";
import { UNREADABLE } from "../../../shared/files/text.ts";
import type { Board } from "../../../shared/game/board.ts";
import { BoardPicture } from "../../board/board-picture.tsx";
import { observable, useValue } from "../../browser/observable.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName, isolated } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bytesOf, FileButton } from "../../ui/files.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { problemSentence } from "./mistakes.ts";

const t = phrases("editor");

/** A long list outlives a stray tap beside the dialog. */
const typed = observable("");

export function Import({ onKeep, onClose }: { onKeep(board: Board): boolean; onClose(): void }): JSX.Element {
  const text = useValue(typed);
  const [refusal, setRefusal] = useState("");
  const [found, setFound] = useState<(ReadBoard & { wasTyped: boolean }) | null>(null);

  function read(input: Uint8Array | string, name: string): void {
    const reading = readBoard(input, name);
    setRefusal(reading.ok ? "" : problemSentence(reading.problem));
    if (reading.ok) setFound({ ...reading.value, wasTyped: input === text });
  }

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file, MOST_BYTES);
    if (bytes) read(bytes, file.name.replace(/\.\w+$/, ""));
    else setRefusal(t.mistakes.files.unreadable);
  }

  function keep(): void {
    if (found && onKeep(found.board) && found.wasTyped) typed.set("");
  }

  return (
    <Dialog title={t.editor.import} wide={!!found} onClose={onClose}>
      {found ? (
        <Preview found={found} onBack={() => setFound(null)} onKeep={keep} />
      ) : (
        <>
          <FileButton onFile={open}>{t.editor.chooseFile}</FileButton>
          <label class="stack">
            {t.editor.paste}
            <textarea
              class="field"
              dir={text ? "auto" : undefined}
              rows={4}
              spellcheck={false}
              placeholder={t.editor.example}
              value={text}
              onInput={(event) => typed.set(event.currentTarget.value)}
            />
          </label>
          {refusal && <Notice icon="warning" text={refusal} />}
          <Button icon="check" look="main" focus onClick={() => read(text, "")}>
            {t.editor.import}
          </Button>
        </>
      )}
    </Dialog>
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
        <div ref={summary} class="stack editor-summary" tabIndex={-1}>
          <h3>{boardName(board)}</h3>
          {board.name.includes(UNREADABLE) && <p class="editor-mistake">{t.editor.garbledName}</p>}
          <p>{(sizeAssumed ? t.editor.sizeAssumed : t.editor.resized)(board.size)}</p>
          {(["snakes", "ladders"] as const).map((kind) => (
            <p key={kind}>
              <strong>{t.editor[kind](board[kind].length)}</strong>{" "}
              <bdi dir="ltr">{board[kind].map((jump) => jump.join("\u2060→\u2060")).join(", ")}</bdi>
            </p>
          ))}
          {setAside.length > 0 && (
            <div class="editor-aside">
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
