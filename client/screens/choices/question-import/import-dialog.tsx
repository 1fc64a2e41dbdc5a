import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Choices, Doubt, Reading, Refusal } from "../../../../shared/files/questions/reading.ts";
import { type Input, MOST_MEGABYTES } from "../../../../shared/files/source.ts";
import { type Item, LONGEST_SET_NAME, MOST_QUESTIONS } from "../../../../shared/questions/sources.ts";
import { observable, useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Labelled, textField } from "../../../ui/choice.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { FileButton } from "../../../ui/files.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Offers } from "../reading/offers.tsx";
import { openFile, read, useReading, whyUnopened } from "../reading/read.ts";
import { FirstRows, Preview } from "./preview.tsx";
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
  const [file, setFile] = useState<{ name: string; input: Input } | null>(null);
  const [name, setName] = useState("");
  const [choices, setChoices] = useState<Choices>({});
  /** The choices from before an offer was picked. */
  const [unpicked, setUnpicked] = useState<Choices>();
  const input = file?.input ?? text;
  const [reading, isBehind] = useReading("questions", input, choices);
  const items = reading?.questions.map(({ item }) => item) ?? [];
  const skipped = reading?.skipped.length ?? 0;
  useEffect(() => {
    if (items[0]) announce(`${t.questionChoice.count(items.length)}${t.common.comma}${t.importing.skipped(skipped)}`);
  }, [items.length, skipped]);

  function choose(next: Choices, before?: Choices): void {
    setChoices(next);
    setUnpicked(before);
  }

  async function open(chosen: File): Promise<void> {
    const opened = await openFile(chosen);
    if (opened) changeFile({ name: chosen.name, input: opened });
  }
  function changeFile(next: typeof file): void {
    setFile(next);
    setName(next?.name.replace(/\.\w+$/, "").slice(0, LONGEST_SET_NAME) ?? "");
    choose({});
  }
  useEffect(() => void (dropped && open(dropped)), [dropped]);

  function type(next: string): void {
    // More than a keystroke is another paste, which the old choices may not fit.
    if (Math.abs(next.length - text.length) > 1) choose({});
    pasted.set(next);
  }

  async function add(): Promise<void> {
    const found = (isBehind ? await read("questions", input, choices) : reading)?.questions.map(({ item }) => item);
    if (!found?.length || !onAdd(found, name.trim())) return;
    if (!file) pasted.set("");
    onClose();
  }

  const trouble = reading && troubleWith(reading);
  return (
    <Dialog title={isAppending ? t.sets.import : t.questionChoice.addSet} wide onClose={onClose}>
      {file ? (
        <p class="import-file row">
          <bdi class="one-line">{file.name}</bdi>
          <IconButton icon="trash" look="plain" label={t.importing.removeFile} onClick={() => changeFile(null)} />
        </p>
      ) : (
        <>
          <FileButton onFile={open}>{t.importing.chooseFile}</FileButton>
          <Labelled label={t.importing.paste}>
            <textarea
              {...textField(text, type)}
              class="field import-text"
              rows={4}
              spellcheck={false}
              placeholder={t.importing.example}
            />
          </Labelled>
        </>
      )}
      {(!reading || isRefusal(reading)) && <p class="soft">{t.importing.takes(MOST_QUESTIONS, MOST_MEGABYTES)}</p>}
      {trouble && <Notice icon="warning" text={trouble} />}
      {reading?.offers?.[0] && (
        <Offers offers={reading.offers} onPick={(offer) => choose(offer.choices, choices)}>
          {(offer) => <FirstRows offer={offer} sheet={reading.sheets?.[(offer.choices.sheet ?? 0) - 1]} />}
        </Offers>
      )}
      {unpicked && (
        <Button icon="back" onClick={() => choose(unpicked)}>
          {t.importing.otherReading}
        </Button>
      )}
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
    <Labelled label={t.sets.name}>
      <input {...textField(name, onChange)} maxLength={LONGEST_SET_NAME} placeholder={t.questionChoice.unnamed} />
    </Labelled>
  );
}

function isRefusal(reading: Reading): reading is Reading & { problem: Refusal } {
  return reading.problem !== undefined && reading.problem in t.importing.refusals;
}

function troubleWith(reading: Reading): string | null {
  if (isRefusal(reading)) return whyUnopened(reading);
  if (reading.problem)
    return t.importing.doubts[
      reading.offers?.[0] ? "offers" : (reading.problem as Exclude<Doubt, "answers" | "prompts" | "markup">)
    ];
  return reading.questions.length === 0 ? t.importing.noneUsable : null;
}
