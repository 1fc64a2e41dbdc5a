import { type Item, LARGEST_TABLE, type QuestionSource, type Sums } from "./sources.ts";

export const DOT = "●";

export function itemCount(source: QuestionSource): number {
  if (source.kind === "set") return source.items.length;
  if ("tables" in source) return new Set(source.tables).size * LARGEST_TABLE;
  const { topic, upTo } = source;
  return topic === "dots" ? upTo : topic === "bonds" ? upTo - 1 : (upTo * (upTo - 1)) / 2;
}

/** Sums are numbered like the items of a set, and are made when they are asked for. */
export function itemAt(source: QuestionSource, index: number): Item {
  if (source.kind === "set") return source.items[index] as Item;
  const [prompt, answer] = sumAt(source, index);
  return { prompt, right: [String(answer)], wrong: [] };
}

function sumAt(sums: Sums, index: number): [prompt: string, answer: number] {
  if ("tables" in sums) {
    const table = [...new Set(sums.tables)][Math.floor(index / LARGEST_TABLE)] as number;
    const times = (index % LARGEST_TABLE) + 1;
    return sums.topic === "times" ? [`${table} × ${times}`, table * times] : [`${table * times} ÷ ${table}`, times];
  }
  if (sums.topic === "dots") return [DOT.repeat(index + 1), index + 1];
  if (sums.topic === "bonds") return [`${index + 1} + ? = ${sums.upTo}`, sums.upTo - index - 1];
  const [one, other] = pairAt(index);
  return sums.topic === "add" ? [`${one} + ${other}`, one + other] : [`${one + other} − ${one}`, other];
}

/** The pairs of positive numbers in the order of their totals: 1 and 1, 1 and 2, 2 and 1, 1 and 3, and so on. */
function pairAt(index: number): [number, number] {
  let [total, one] = [2, index + 1];
  for (; one >= total; total++) one -= total - 1;
  return [one, total - one];
}
