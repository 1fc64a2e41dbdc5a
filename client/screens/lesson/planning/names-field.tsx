import type { JSX } from "preact";
import type { Input } from "../../../../shared/files/source.ts";
import { plainText } from "../../../../shared/game/text.ts";
import { MOST_PUPILS } from "../../../../shared/lesson/commands.ts";
import type { NameOffer, NamesReading } from "../../../../shared/lesson/read-names.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { FileButton } from "../../../ui/files.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Encoding } from "../../choices/question-import/reading-settings.tsx";
import { Offers } from "../../choices/reading/offers.tsx";
import { openFile, read, useReading, whyUnopened } from "../../choices/reading/read.ts";

const t = phrases("lesson", "sets");
const NO_CHOICES = {};

export interface NamesDraft {
  /** What was typed, pasted or opened. */
  input: Input;
  choices?: { encoding?: string };
  /** Names that need no reading, one on each line: a kept list, or a reading that was picked. */
  settled?: string;
}

const linesOf = (text: string): string[] => text.split("\n").map(plainText).filter(Boolean);
const listOf = (texts: string[]): string => texts.map(isolated).join(" · ");

/** Read afresh, since the preview may be a keystroke behind. Otherwise, what stands in the way. */
export async function namesIn({ input, choices, settled }: NamesDraft): Promise<string[] | string> {
  if (settled !== undefined) return linesOf(settled);
  const reading = await read("names", input, choices);
  return reading ? (reading.taken?.names ?? troubleWith(reading)) : t.importing.unreadable;
}

/** A class list from a paste or a file, and the names that will be kept of it. */
export function NamesField({ draft, onChange }: { draft: NamesDraft; onChange(next: NamesDraft): void }): JSX.Element {
  const { input, choices = NO_CHOICES, settled } = draft;
  const [reading] = useReading("names", input, choices);
  const isTyped = typeof input === "string";
  const found = settled === undefined ? reading?.taken : { names: linesOf(settled), leftOut: [] };
  const lines = settled ?? (isTyped ? undefined : found?.names.join("\n"));
  const text = lines ?? (isTyped ? input : "");
  const trouble = !found && reading && troubleWith(reading);

  function type(next: string, how = ""): void {
    // A phone's keyboard pastes as if it typed.
    const isPaste = /Paste|Drop/.test(how) || (!how.startsWith("delete") && Math.abs(next.length - text.length) > 1);
    onChange(lines === undefined || isPaste || !next ? { input: next } : { ...draft, settled: next });
  }
  async function open(file: File): Promise<void> {
    const opened = await openFile(file);
    if (opened) onChange({ input: opened });
  }

  return (
    <>
      <FileButton onFile={open}>{t.importing.chooseFile}</FileButton>
      <label class="stack">
        {t.lesson.listNames}
        <textarea
          class="field"
          dir="auto"
          rows={trouble ? 3 : 6}
          spellcheck={false}
          value={text}
          onInput={(event) => type(event.currentTarget.value, event.inputType)}
        />
      </label>
      {trouble && <Notice icon="warning" text={trouble} />}
      {(reading?.problem === "encoding" || draft.choices) && (
        <Encoding choices={choices} onChange={(next) => onChange({ input, choices: next })} />
      )}
      {!found && reading?.offers[0] && (
        <Offers offers={reading.offers} onPick={({ names }) => onChange({ ...draft, settled: names.join("\n") })}>
          {(offer) => <Names offer={offer} most={4} />}
        </Offers>
      )}
      {found && <Names offer={found} most={found.names.join() === linesOf(text).join() ? 0 : MOST_PUPILS} />}
      {settled !== undefined && reading?.offers[0] && !reading.taken && (
        <Button icon="back" onClick={() => onChange({ ...draft, settled: undefined })}>
          {t.importing.otherReading}
        </Button>
      )}
    </>
  );
}

function Names({ offer: { names, leftOut, sheet }, most }: { offer: NameOffer; most: number }): JSX.Element {
  const first = (texts: string[], count: number): string => listOf(texts.slice(0, count)) + (texts[count] ? " …" : "");
  return (
    <div class="stack">
      <strong role="status">{listOf([...(sheet ? [sheet] : []), t.lesson.pupils(names.length)])}</strong>
      {most > 0 && <p translate={false}>{first(names, most)}</p>}
      {leftOut[0] && (
        <p class="soft">
          {t.importing.skipped(leftOut.length)}: {first(leftOut, 6)}
        </p>
      )}
    </div>
  );
}

function troubleWith({ problem, format, offers }: NamesReading): string {
  if (!problem) return offers[0] ? t.importing.doubts.offers : t.lesson.listEmpty;
  if (problem === "encoding") return t.importing.doubts.encoding;
  return /too-(big|many)/.test(problem) ? t.lesson.listTooLong(MOST_PUPILS) : whyUnopened({ problem, format });
}
