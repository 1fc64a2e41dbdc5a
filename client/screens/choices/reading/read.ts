import { useEffect, useState } from "preact/hooks";
import { type Input, isWorkbook, MOST_BYTES, MOST_SECONDS, type Unopened } from "../../../../shared/files/source.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { bytesOf } from "../../../ui/files.tsx";
import { showToast } from "../../../ui/toast.tsx";
import type { Readers } from "./readers.worker.ts";

const t = phrases("sets");

/** A worker's code is only a string until it starts, so a library that an old browser cannot parse spoils nothing else. */
export async function ask<Answer>(
  code: Promise<{ default: new () => Worker }>,
  message: unknown,
): Promise<Answer | Unopened> {
  const worker = new (await code).default();
  return new Promise<Answer | Unopened>((resolve) => {
    setTimeout(() => resolve({ problem: "too-slow" }), MOST_SECONDS * 1000);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ problem: "old-browser" });
    };
    worker.postMessage(message);
  }).finally(() => worker.terminate());
}

/** What `useReading` takes. A workbook is unpacked here, once. Undefined if it failed, and the user has been told. */
export async function openFile(file: File): Promise<Input | undefined> {
  const bytes = await bytesOf(file, MOST_BYTES);
  if (!bytes) return void showToast(t.importing.unreadable);
  if (!isWorkbook(bytes)) return bytes;
  return ask<Input>(import("./workbook.worker.ts?worker&inline"), bytes).catch(sayOffline);
}

export const sayOffline = (): undefined => void showToast(t.reasons.offline);

type Options<Kind extends keyof Readers> = Parameters<Readers[Kind]>[1];

/** Reads off the page's thread. A reader that is stopped is run again on the cause, so that it answers in its own shape. */
export function read<Kind extends keyof Readers>(
  kind: Kind,
  input: Input,
  options: Options<Kind>,
): Promise<ReturnType<Readers[Kind]> | undefined> {
  const run = (what: Input): Promise<{ reading: ReturnType<Readers[Kind]> } | Unopened> =>
    ask(import("./readers.worker.ts?worker&inline"), [kind, what, options]);
  return run(input)
    .then((answer) => ("reading" in answer ? answer : run(answer)))
    .then((answer) => ("reading" in answer ? answer.reading : void showToast(t.importing.unreadable)), sayOffline);
}

/** The last reading stays until the next is ready, and so may be a keystroke or a choice behind. */
export function useReading<Kind extends keyof Readers>(
  kind: Kind,
  input: Input,
  options: Options<Kind>,
): [reading: ReturnType<Readers[Kind]> | undefined, isBehind: boolean] {
  const [last, setLast] = useState<{ input: Input; options: unknown; reading?: ReturnType<Readers[Kind]> }>();
  useEffect(() => {
    let isWanted = input !== "";
    if (!isWanted) return setLast(undefined);
    void read(kind, input, options).then((reading) => isWanted && setLast({ input, options, reading }));
    return () => {
      isWanted = false;
    };
  }, [kind, input, options]);
  return [last?.reading, last?.input !== input || last.options !== options];
}

export function whyUnopened({
  problem,
  format,
}: {
  problem: keyof typeof t.importing.refusals;
  format?: string;
}): string {
  return format ? t.importing.notRead(format) : t.importing.refusals[problem];
}
