import { seededRandom } from "../../game/random.ts";
import { lettersFor, optionsFor, writtenOptions } from "../../questions/options.ts";
import type { Item } from "../../questions/sources.ts";
import { MARKUP } from "../text.ts";

/** A table that `readQuestions` reads back: in Gimkit's columns, unless a question keeps the order of its options. */
export function questionTable(items: readonly Item[]): string[][] {
  const isOrdered = items.some(({ rightAt }) => rightAt);
  const rows = items.map((item, index): Record<string, string[]> => {
    const options = lettersFor(item) ? optionsFor(item, [], seededRandom(index)) : writtenOptions(item);
    const key = item.right.map((text) => options.indexOf(text) + 1).join(" ");
    const answers = { "Correct Answer": item.right, "Incorrect Answer": item.wrong };
    return {
      Question: [item.prompt],
      ...(isOrdered ? { Option: options, "Correct answer number": [key] } : answers),
      Type: item.typed ? ["Typed"] : isOrdered && options.length === 1 ? ["Card"] : [],
      Picture: item.picture || item.needsPicture ? ["Needed"] : [],
      Markup: MARKUP.test([item.prompt, ...options].join()) ? ["None"] : [],
    };
  });
  const places = (name: string): number[] => [...Array(Math.max(...rows.map((row) => row[name]?.length ?? 0))).keys()];
  const columns = Object.keys(rows[0] ?? {}).flatMap((name) => places(name).map((at) => ({ name, at })));
  const headings = columns.map(({ name, at }) => (at || /Option|Incorrect/.test(name) ? `${name} ${at + 1}` : name));
  return [headings, ...rows.map((row) => columns.map(({ name, at }) => row[name]?.[at] ?? ""))];
}
