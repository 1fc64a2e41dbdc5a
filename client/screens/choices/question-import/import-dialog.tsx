import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { type Choices, MOST_BYTES, MOST_MEGABYTES, type Reading } from "../../../../shared/files/questions/reading.ts";
import { type Item, LONGEST_SET_NAME, MOST_QUESTIONS } from "../../../../shared/questions/sources.ts";
import { observable, useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { bytesOf, FileButton } from "../../../ui/files.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { Preview } from "./preview.tsx";
import { ReadingSettings } from "./reading-settings.tsx";
import "./import-dialog.css";

const t = phrases("questions", "sets");

/** What was pasted outlives a stray tap beside the dialog. */
const pasted = observable("");

interface ImportDialogProps {
  /** A file that was dropped on the page. */
  dropped?: File;
  /** The questions join a set that already has a name. */
  isAppending?: boolean;
  /** Says whether they were kept. */
  onAdd(items: Item[], name: string): boolean;
  onClose(): void;
}

/** Reads a file or pasted text, asks about what is unclear, and shows the result before anything is kept. */
export function ImportDialog({ dropped, isAppending, onAdd, onClose }: ImportDialogProps): JSX.Element {
  const text = useValue(pasted);
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array } | null>(null);
  const [name, setName] = useState("");
  const [choices, setChoices] = useState<Choices>({});
  const reading = useReading(file?.bytes ?? text, choices);
  const items = reading?.questions.map(({ item }) => item) ?? [];

  async function open(chosen: File): Promise<void> {
    const bytes = await bytesOf(chosen, MOST_BYTES);
    if (!bytes) return showToast(t.importing.unreadable);
    changeFile({ name: chosen.name, bytes });
  }
  function changeFile(next: typeof file): void {
    setFile(next);
    setName(next?.name.replace(/\.\w+$/, "").slice(0, LONGEST_SET_NAME) ?? "");
    setChoices({});
  }
  useEffect(() => void (dropped && open(dropped)), [dropped]);

  function type(next: string): void {
    // More than a keystroke is another paste, which the old choices may not fit.
    if (Math.abs(next.length - text.length) > 1) setChoices({});
    pasted.set(next);
  }
  function add(): void {
    if (!onAdd(items, name.trim())) return;
    if (!file) pasted.set("");
    onClose();
  }

  const trouble = reading && troubleWith(reading);
  return (
    <Dialog title={isAppending ? t.sets.import : t.questionChoice.addSet} wide onClose={onClose}>
      {file ? (
        <p class="import-file">
          <bdi class="one-line">{file.name}</bdi>
          <IconButton icon="trash" look="plain" label={t.importing.removeFile} onClick={() => changeFile(null)} />
        </p>
      ) : (
        <>
          <FileButton onFile={open}>{t.importing.chooseFile}</FileButton>
          <label class="stack">
            <strong>{t.importing.paste}</strong>
            <textarea
              class="field import-text"
              dir={text ? "auto" : undefined}
              rows={4}
              spellcheck={false}
              placeholder={t.importing.example}
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
        </>
      )}
      {(!reading || isRefusal(reading)) && <p class="soft">{t.importing.takes(MOST_QUESTIONS, MOST_MEGABYTES)}</p>}
      {trouble && <Notice icon="warning" text={trouble} />}
      {reading && <ReadingSettings key="settings" reading={reading} choices={choices} onChange={setChoices} />}
      {items.length > 0 && (
        <div class="tiles import-add">
          {!isAppending && <SetNameField name={name} onChange={setName} />}
          <Button icon="check" look="main" once onClick={add}>
            {t.importing.add(t.questionChoice.count(items.length))}
          </Button>
        </div>
      )}
      {reading && <Preview reading={reading} />}
    </Dialog>
  );
}

export function SetNameField({ name, onChange }: { name: string; onChange(name: string): void }): JSX.Element {
  return (
    <label class="stack">
      <strong>{t.sets.name}</strong>
      <input
        class="field"
        dir="auto"
        maxLength={LONGEST_SET_NAME}
        placeholder={t.questionChoice.unnamed}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function isRefusal({ problem }: Reading): boolean {
  return problem !== undefined && problem in t.importing.refusals;
}

function troubleWith({ problem, questions }: Reading): string | null {
  if (problem) return { ...t.importing.refusals, ...t.importing.doubts }[problem];
  return questions.length === 0 ? t.importing.noneUsable : null;
}

function useReading(input: Uint8Array | string, choices: Choices): Reading | null {
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => {
    let isWanted = true;
    if (input === "") setReading(null);
    else {
      readQuestions(input, choices).then(
        (next) => isWanted && setReading(next),
        // The workbook reader is fetched when it is first needed.
        () => showToast(t.reasons.offline),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [input, choices]);

  const [found = 0, skipped = 0] = [reading?.questions.length, reading?.skipped.length];
  useEffect(() => {
    if (found > 0) announce(`${t.questionChoice.count(found)}${t.common.comma}${t.importing.skipped(skipped)}`);
  }, [found, skipped]);
  return reading;
}
