import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_BYTES, type ReadBoard, readBoard } from "../../../shared/files/board/read.ts";
import { writeBoard } from "../../../shared/files/board/write.ts";
import type { Board } from "../../../shared/game/board.ts";
import { Icon } from "../../art/icon.tsx";
import { observable, useValue } from "../../browser/observable.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { problemSentence } from "./mistakes.ts";
import { t } from "./phrases.ts";

/** Safari reads the file only once its own question has been answered. */
const DOWNLOAD_MS = 60_000;

/** A long list outlives a stray tap beside the dialog. */
const typed = observable("");

export function exportBoard(board: Board): void {
  const name = board.name || t.common.ownBoard;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([writeBoard({ ...board, name })], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function Import({ onRead, onClose }: { onRead(read: ReadBoard): void; onClose(): void }): JSX.Element {
  const text = useValue(typed);
  const [refusal, setRefusal] = useState("");

  function read(input: Uint8Array | string, name: string): void {
    const reading = readBoard(input, name);
    if (reading.ok && input === text) typed.set("");
    if (reading.ok) onRead(reading.value);
    else setRefusal(problemSentence(reading.problem));
  }

  async function open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    // One byte past the limit is enough to refuse a file, however large it is.
    const start = file.slice(0, MOST_BYTES + 1);
    const bytes = await start.arrayBuffer().catch(() => undefined);
    // The same file may be chosen again once it has been put right.
    picker.value = "";
    if (bytes) read(new Uint8Array(bytes), file.name.replace(/\.\w+$/, ""));
    else setRefusal(t.mistakes.files.unreadable);
  }

  return (
    <Dialog title={t.editor.import} onClose={onClose}>
      <label class="button editor-file">
        <Icon name="upload" />
        {t.editor.chooseFile}
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <label class="stack">
        {t.editor.paste}
        <textarea
          class="field"
          dir={text ? "auto" : undefined}
          rows={5}
          spellcheck={false}
          placeholder={t.editor.example}
          value={text}
          onInput={(event) => typed.set(event.currentTarget.value)}
        />
      </label>
      {refusal && <Notice icon="warning" text={refusal} />}
      <Button icon="check" look="main" onClick={() => read(text, "")}>
        {t.editor.import}
      </Button>
    </Dialog>
  );
}
