import { contentId } from "../game/content-id.ts";
import { type Random, randomText, seededRandom } from "../game/random.ts";
import { dealOptions, itemCount } from "./items.ts";
import type { Deck, Marked } from "./question.ts";
import type { QuestionSet, QuestionSource, Sums } from "./sources.ts";

const RETURNS_AFTER_TURNS = 3;
const ANSWERS_KEPT = 200;
const TOPICS_KEPT = 50;

export function newDeck(random: Random): Deck {
  return { seed: random(2 ** 31), dealt: 0, drawn: 0, missed: [], question: null, earned: null, answers: [] };
}

/** `misses` are the items to deal first. */
export function withMisses(deck: Deck, misses: number[] = []): Deck {
  return { ...deck, missed: misses.map((item) => ({ item, due: 0 })) };
}

/** With pictures, a first deck follows from whose it is, so that they can fetch its first while they wait to start. */
export function openingDeck(source: QuestionSource | null, owner: string): Deck | undefined {
  return hasPictures(source) ? newDeck(seededRandom(Number.parseInt(contentId(owner).slice(0, 8), 16))) : undefined;
}

function hasPictures(source: QuestionSource | null): source is QuestionSet {
  return source?.kind === "set" && source.items.some(({ picture }) => picture);
}

/** A missed question that is due comes first. Otherwise none repeats until all have been asked. */
export function deal(deck: Deck, source: QuestionSource, random: Random): Deck {
  const due = dueMiss(deck);
  const item = due?.item ?? drawItem(deck, source);
  const options = dealOptions(source, item, random);
  return {
    ...deck,
    dealt: deck.dealt + 1,
    drawn: deck.drawn + Number(!due),
    missed: deck.missed.filter((each) => each.item !== item),
    question: { id: randomText(random, 10), item, options },
  };
}

function dueMiss(deck: Deck): Deck["missed"][number] | undefined {
  return deck.missed.find(({ due }) => due <= deck.dealt);
}

/** The pictures of the question that is out, and of the one that will be dealt next. */
export function picturesAhead(deck: Deck | null | undefined, source: QuestionSource | null): string[] {
  if (!deck || !hasPictures(source)) return [];
  const next = dueMiss(deck)?.item ?? drawItem(deck, source);
  return [deck.question?.item ?? next, next].flatMap((item) => source.items[item]?.picture?.id ?? []);
}

function drawItem(deck: Deck, source: QuestionSource): number {
  const count = itemCount(source);
  const only = source.kind === "sums" ? source.only?.filter((item) => item < count) : undefined;
  return only?.length ? (only[draw(deck, only.length)] as number) : draw(deck, count);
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

export function afterAnswer(deck: Deck, { item, right }: Marked, isExtra = false): Deck {
  const missed = right ? deck.missed : [...deck.missed, { item, due: deck.dealt + RETURNS_AFTER_TURNS - 1 }];
  const answers: Deck["answers"] = [...deck.answers.slice(1 - ANSWERS_KEPT), [item, right]];
  return { ...deck, missed, question: null, earned: isExtra ? deck.earned : right, answers };
}

/** A deck numbers the items of one source, so another topic needs another deck. The game's answers go with it. */
export function nextDeck({ earned, answers, earlier = [] }: Deck, oldTopic: Sums | undefined, random: Random): Deck {
  const kept = answers.length > 0 ? [...earlier.slice(1 - TOPICS_KEPT), { topic: oldTopic, answers }] : earlier;
  return { ...newDeck(random), earned, earlier: kept };
}

/** This game's answers, oldest first. A source is null only in a damaged room. */
export function answersIn(
  { answers, earlier = [] }: Deck,
  source: QuestionSource | null,
  roomSource: QuestionSource | null,
): { source: QuestionSource | null; item: number; right: boolean }[] {
  return [
    ...earlier.map(({ topic, answers }) => ({ source: topic ?? roomSource, answers })),
    { source, answers },
  ].flatMap(({ source, answers }) => answers.map(([item, right]) => ({ source, item, right })));
}
