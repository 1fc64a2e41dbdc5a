import { type Random, shuffled } from "../game/random.ts";
import { plainNumber } from "./digits.ts";
import { alphabetOf, referenceIn } from "./references.ts";
import type { Item } from "./sources.ts";

const BORROWED_OPTIONS = 3;

const OPPOSITES = [
  ["true", "false"],
  ["yes", "no"],
  ["verdadero", "falso"],
  ["cierto", "falso"],
  ["sí", "no"],
  ["सही", "गलत"],
  ["सही", "ग़लत"],
  ["सत्य", "असत्य"],
  ["हाँ", "नहीं"],
  ["صحیح", "غلط"],
  ["درست", "غلط"],
  ["ہاں", "نہیں"],
];
const TRUTHS = new Set(OPPOSITES.flat());

export const plain = (text: string): string => text.trim().toLowerCase().normalize();

function sortOf(answer: string): "truth" | "number" | "words" {
  if (TRUTHS.has(plain(answer))) return "truth";
  return /^[^\p{L}\d]*\d[^\p{L}]*$/u.test(plainNumber(answer)) ? "number" : "words";
}

/** The options in the order shown. Those that refer to the others go last, unless the item keeps its written order. */
export function optionsFor(item: Item, items: readonly Item[], random: Random): string[] {
  if (item.rightAt && item.wrong.length > 0) return writtenOptions(item);
  const wrong = item.wrong.length > 0 ? item.wrong : borrow(item, shuffled(items, random));
  const options = [...new Set([...item.right, ...wrong])];
  // When "Both A and B" is right, the wrong options are its A and B.
  const mixed = item.wrong.length > 0 && item.right.some(referenceIn) ? options : shuffled(options, random);
  return mixed.sort((one, other) => referenceIn(one) - referenceIn(other));
}

export function writtenOptions({ right, wrong, rightAt }: Item): string[] {
  const options = [...wrong];
  const placed = right.map((text, index) => ({ text, place: rightAt?.[index] ?? index }));
  for (const { text, place } of placed.sort((one, other) => one.place - other.place)) options.splice(place, 0, text);
  return [...new Set(options)];
}

export function lettersFor(item: Item): string[] | undefined {
  const options = writtenOptions(item);
  if (item.wrong.length === 0 || !(item.rightAt || options.some(referenceIn))) return undefined;
  const alphabet = alphabetOf(options);
  return options.map((_, place) => alphabet[place] ?? String(place + 1));
}

/** A report asks this for every answer, and finding out reads the whole set. */
const lacking = new WeakMap<readonly Item[], Map<Item, boolean>>();

/** Whether this is a card, and the set has nothing like its answer to offer beside it. */
export function lacksOptions(item: Item, items: readonly Item[]): boolean {
  if (item.typed || item.wrong.length > 0) return false;
  const known = lacking.get(items) ?? new Map<Item, boolean>();
  const lacks = known.get(item) ?? borrow(item, items, 1).length === 0;
  lacking.set(items, known.set(item, lacks));
  return lacks;
}

/** Answers of a like sort. Never one that is right for this question on another card, or differs only in its case. */
function borrow(card: Item, lenders: readonly Item[], most = BORROWED_OPTIONS): string[] {
  const sort = sortOf(card.right[0] as string);
  if (sort === "truth") return oppositeOf(card, lenders);
  const isAlike = ({ prompt, picture }: Item): boolean => prompt === card.prompt && picture?.id === card.picture?.id;
  const taken = new Set(lenders.filter(isAlike).flatMap(({ right }) => right.map(plain)));
  const borrowed: string[] = [];
  for (const { right, typed } of lenders) {
    const answer = right[0] as string;
    // A word that is to be spelt is never shown as an option.
    if (typed || taken.has(plain(answer)) || sortOf(answer) !== sort || referenceIn(answer)) continue;
    taken.add(plain(answer));
    if (borrowed.push(answer) === most) break;
  }
  return borrowed;
}

function oppositeOf(card: Item, lenders: readonly Item[]): string[] {
  const answer = card.right[0] as string;
  const opposites = OPPOSITES.filter((pair) => pair.includes(plain(answer)))
    .flat()
    .filter((word) => !card.right.map(plain).includes(word));
  const used = opposites.find((word) => lenders.some(({ right }) => plain(right[0] as string) === word));
  const opposite = used ?? opposites[0];
  return opposite ? [inCaseOf(answer, opposite)] : [];
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  return model === model.toUpperCase() ? word.toUpperCase() : word.replace(/^./, (first) => first.toUpperCase());
}
