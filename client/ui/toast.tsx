import type { JSX } from "preact";
import type { Result } from "../../shared/room/result.ts";
import { observable, useValue } from "../browser/observable.ts";
import { t } from "../i18n/i18n.ts";
import "./notice.css";

const message = observable<{ text: string } | null>(null);
let timer: number | undefined;

/** Shows a sentence for long enough to read it, and has screen readers say it. */
export function showToast(text: string): void {
  message.set({ text });
  clearTimeout(timer);
  timer = window.setTimeout(() => message.set(null), 3000 + 60 * text.length);
}

/** Tells the player of a refusal. A stale roll is a double tap, which needs no telling. */
export async function valueOrToast<Value>(request: Promise<Result<Value>>): Promise<Value | undefined> {
  const answer = await request;
  if (answer.ok) return answer.value;
  if (answer.reason !== "stale") showToast(t.reasons[answer.reason]);
  return undefined;
}

export function Toast(): JSX.Element {
  const shown = useValue(message);
  return (
    <div class="toast" aria-live="assertive">
      {/* A new key makes the same sentence be spoken again. */}
      {shown && <p key={shown}>{shown.text}</p>}
    </div>
  );
}
