import type { JSX } from "preact";
import { observable, useValue } from "../browser/observable.ts";

/** Sentences that come close together are all kept, so that none is replaced before it is read. */
const KEPT_MS = 5000;

const sentences = observable<{ text: string }[]>([]);

/** Has screen readers say a sentence once they have finished speaking. Nothing is shown. */
export function announce(text: string): void {
  const sentence = { text };
  sentences.set([...sentences.get(), sentence]);
  setTimeout(() => sentences.set(sentences.get().filter((each) => each !== sentence)), KEPT_MS);
}

export function Announcements(): JSX.Element {
  return (
    <div class="spoken announcements" aria-live="polite">
      {useValue(sentences).map((sentence) => (
        <p key={sentence}>{sentence.text}</p>
      ))}
    </div>
  );
}
