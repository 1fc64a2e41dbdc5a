import * as z from "zod/mini";
import { Count } from "../game/game.ts";
import { type Random, randomText, seededRandom, shuffled } from "../game/random.ts";
import { itemAt, itemCount } from "./items.ts";
import type { Item, QuestionSet, QuestionSource } from "./sources.ts";

const RETURNS_AFTER_TURNS = 3;
const BORROWED_OPTIONS = 3;
const ANSWERS_KEPT = 200;

/** One person's way through a source. It names items by number, so its size does not grow with the source's. */
export const Deck = z.object({
  seed: Count,
  /** Questions dealt so far, and how many of them were not returning misses. */
  dealt: Count,
  drawn: Count,
  missed: z.array(z.object({ item: Count, due: Count })),
  question: z.nullable(z.object({ id: z.string(), item: Count, options: z.nullable(z.array(z.string())) })),
  /** Whether the last answer was right, until the turn that uses it begins. */
  earned: z.nullable(z.boolean()),
  /** This game's answers. */
  answers: z.array(z.tuple([Count, z.boolean()])),
});
export type Deck = z.infer<typeof Deck>;

export function newDeck(random: Random): Deck {
  return { seed: random(2 ** 31), dealt: 0, drawn: 0, missed: [], question: null, earned: null, answers: [] };
}

/** A missed question that is due comes first. Otherwise none repeats until all have been asked. */
export function deal(deck: Deck, source: QuestionSource, random: Random): Deck {
  const due = deck.missed.find(({ due }) => due <= deck.dealt);
  const item = due?.item ?? draw(deck, itemCount(source));
  const options = source.kind === "set" ? optionsFor(source, itemAt(source, item), random) : null;
  return {
    ...deck,
    dealt: deck.dealt + 1,
    drawn: deck.drawn + Number(!due),
    missed: deck.missed.filter((each) => each.item !== item),
    question: { id: randomText(random, 10), item, options },
  };
}

/** The order is shuffled afresh for each pass, and only as far as this draw needs. */
function draw({ seed, drawn }: Deck, count: number): number {
  const random = seededRandom(seed + Math.floor(drawn / count));
  const swapped = new Map<number, number>();
  let item = 0;
  for (let place = 0; place <= drawn % count; place++) {
    const other = place + random(count - place);
    item = swapped.get(other) ?? other;
    swapped.set(other, swapped.get(place) ?? place);
  }
  return item;
}

function optionsFor(set: QuestionSet, item: Item, random: Random): string[] {
  const wrong = item.wrong.length > 0 ? item.wrong : borrow(set, item, random);
  return shuffled([...new Set([...item.right, ...wrong])], random);
}

/** Never an answer that is right for this prompt on another card, nor one that differs only in its case. */
function borrow({ items }: QuestionSet, { prompt }: Item, random: Random): string[] {
  const plain = (text: string): string => text.trim().toLowerCase();
  const taken = new Set(items.flatMap((item) => (item.prompt === prompt ? item.right.map(plain) : [])));
  const borrowed: string[] = [];
  for (const { right } of shuffled(items, random)) {
    const answer = right[0] as string;
    if (taken.has(plain(answer))) continue;
    taken.add(plain(answer));
    if (borrowed.push(answer) === BORROWED_OPTIONS) break;
  }
  return borrowed;
}

/** An answer as it was marked. `answer` is a right one, and `given` is what the player said. */
export interface Marked {
  prompt: string;
  given: string;
  right: boolean;
  answer: string;
}

export function mark(deck: Deck, source: QuestionSource, item: number, text: string): [Deck, Marked] {
  const { prompt, right: answers } = itemAt(source, item);
  const given = source.kind === "sums" ? plainNumber(text) : text;
  const right = answers.includes(given);
  const missed = right ? deck.missed : [...deck.missed, { item, due: deck.dealt + RETURNS_AFTER_TURNS - 1 }];
  return [
    {
      ...deck,
      missed,
      question: null,
      earned: right,
      answers: [...deck.answers.slice(1 - ANSWERS_KEPT), [item, right]],
    },
    { prompt, given, right, answer: right ? given : (answers[0] as string) },
  ];
}

/** Hindi and Urdu keyboards have digits of their own. Each run of ten starts at a code point that ends in 0 or 6. */
export function plainNumber(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6))
    .replace(/^0+(?=\d)/, "");
}
