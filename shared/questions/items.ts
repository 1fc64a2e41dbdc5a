import { type Random, seededRandom } from "../game/random.ts";
import type { Kind } from "./kind.ts";
import { choice } from "./kinds/choice.ts";
import { fractions } from "./kinds/fractions.ts";
import { setSum } from "./kinds/set-sum.ts";
import { sum } from "./kinds/sum.ts";
import { time } from "./kinds/time.ts";
import { typed } from "./kinds/typed.ts";
import type { Asked, Deck, Given, Marked } from "./question.ts";
import { referenceIn } from "./references.ts";
import type { Item, QuestionSource } from "./sources.ts";

/** An item is of the first kind that fits it, so the narrower kinds come first. */
const KINDS: Kind<QuestionSource>[] = [time, fractions, sum, setSum, typed, choice];

/** It keeps a stored answer under 100 bytes, and holds 56 Latin letters, 28 of Urdu or 18 of Hindi. */
const MOST_GIVEN_BYTES = 56;

function kindOf(source: QuestionSource, item: number): Kind<QuestionSource> {
  return KINDS.find((kind) => kind.fits(source, item)) as Kind<QuestionSource>;
}

export function itemCount(source: QuestionSource): number {
  return kindOf(source, 0).count(source);
}

export function itemAt(source: QuestionSource, item: number): Item {
  return kindOf(source, item).itemAt(source, item);
}

/** A question's prompt and picture, and a right answer to it. */
export function wordsOf(source: QuestionSource, item: number): Pick<Item, "prompt" | "picture"> & { answer: string } {
  const { prompt, picture, right } = itemAt(source, item);
  return { prompt, answer: right[0] as string, ...(picture && { picture }) };
}

/** The options that a right answer such as "Both A and B" means nothing without. Their order is never shuffled. */
export function referredTo(source: QuestionSource, item: number): Pick<Asked, "options" | "letters"> | undefined {
  if (!referenceIn(wordsOf(source, item).answer)) return undefined;
  const options = dealOptions(source, item, seededRandom(item));
  const { letters } = kindOf(source, item).show(source, item);
  return letters && { options, letters };
}

export function dealOptions(source: QuestionSource, item: number, random: Random): string[] | null {
  return kindOf(source, item).options?.(source, item, random) ?? null;
}

export function askedOf(source: QuestionSource, { id, item, options }: NonNullable<Deck["question"]>): Asked {
  const { prompt, picture, topic } = itemAt(source, item);
  return {
    id,
    prompt,
    options,
    ...(topic && { topic }),
    ...(picture && { picture }),
    ...kindOf(source, item).show(source, item),
  };
}

export function markAnswer(source: QuestionSource, item: number, text: string): Pick<Marked, "given" | "right"> {
  const { given, right } = kindOf(source, item).mark(source, item, text);
  return { given: typeof given === "number" ? given : shortened(given), right };
}

function shortened(text: string): string {
  const fitting = (bytes: number): string =>
    text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
  return fitting(MOST_GIVEN_BYTES) === text ? text : `${fitting(MOST_GIVEN_BYTES - 3)}…`;
}

export function correctionOf(source: QuestionSource, item: number, text: string): string {
  return kindOf(source, item).correction?.(source, item, text) ?? wordsOf(source, item).answer;
}

export function givenText(source: QuestionSource, item: number, given: Given): string {
  return typeof given === "string" ? given : (kindOf(source, item).textOf?.(source, item, given) ?? "");
}

/** The item as another set could hold it, to be asked as it was here. A card takes its borrowed options with it. */
export function copyOf(source: QuestionSource, item: number): Item {
  const copy = itemAt(source, item);
  if (copy.wrong.length > 0) return copy;
  const options = dealOptions(source, item, seededRandom(item)) ?? [];
  return { ...copy, wrong: options.filter((option) => !copy.right.includes(option)) };
}
