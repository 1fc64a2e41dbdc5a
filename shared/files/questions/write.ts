import { seededRandom } from "../../game/random.ts";
import { lettersFor, optionsFor, writtenOptions } from "../../questions/options.ts";
import type { Item } from "../../questions/sources.ts";
import { writeCsv } from "../table.ts";

const fill = (count: number, cell: (index: number) => string | undefined): string[] =>
  Array.from({ length: count }, (_, index) => cell(index) ?? "");

/** CSV that `readQuestions` reads back: in Gimkit's columns, unless a question keeps the order of its options. */
export function writeQuestions(items: readonly Item[]): string {
  if (items.some(({ rightAt }) => rightAt)) return writeInOrder(items);
  const rights = Math.max(...items.map(({ right }) => right.length));
  const wrongs = Math.max(...items.map(({ wrong }) => wrong.length));
  return writeCsv([
    [
      "Question",
      ...fill(rights, (index) => (index === 0 ? "Correct Answer" : `Correct Answer ${index + 1}`)),
      ...fill(wrongs, (index) => `Incorrect Answer ${index + 1}`),
    ],
    ...items.map(({ prompt, right, wrong }) => [
      prompt,
      ...fill(rights, (index) => right[index]),
      ...fill(wrongs, (index) => wrong[index]),
    ]),
  ]);
}

function writeInOrder(items: readonly Item[]): string {
  const width = Math.max(...items.map(({ right, wrong }) => right.length + wrong.length));
  const rows = items.map((item, index) => {
    const options = lettersFor(item) ? optionsFor(item, [], seededRandom(index)) : writtenOptions(item);
    const key = item.right.map((text) => options.indexOf(text) + 1).join(" ");
    return [item.prompt, ...fill(width, (place) => options[place]), key];
  });
  return writeCsv([["Question", ...fill(width, (place) => `Option ${place + 1}`), "Correct answer number"], ...rows]);
}
