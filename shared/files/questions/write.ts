import type { Item } from "../../questions/sources.ts";
import { writeCsv } from "../table.ts";

/** CSV in Gimkit's columns, which `readQuestions` reads back unchanged. */
export function writeQuestions(items: readonly Item[]): string {
  const rights = Math.max(...items.map(({ right }) => right.length));
  const wrongs = Math.max(...items.map(({ wrong }) => wrong.length));
  const fill = (count: number, cell: (index: number) => string | undefined): string[] =>
    Array.from({ length: count }, (_, index) => cell(index) ?? "");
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
