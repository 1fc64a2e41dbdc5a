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

/** Reads off the page's thread. A reader that is stopped is run again on the cause, so that it answers in its own shape. */
export function useReading<Kind extends keyof Readers>(
  kind: Kind,
  input: Input,
  options: Parameters<Readers[Kind]>[1],
): ReturnType<Readers[Kind]> | undefined {
  type Reading = ReturnType<Readers[Kind]>;
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    let isWanted = input !== "";
    const read = (what: Input): Promise<{ reading: Reading } | Unopened> =>
      ask(import("./readers.worker.ts?worker&inline"), [kind, what, options]);
    if (!isWanted) return setReading(undefined);
    read(input)
      .then((answer) => ("reading" in answer ? answer : read(answer)))
      .then((answer) => {
        if (!("reading" in answer)) showToast(t.importing.unreadable);
        else if (isWanted) setReading(answer.reading);
      }, sayOffline);
    return () => {
      isWanted = false;
    };
  }, [kind, input, options]);
  return reading;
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
