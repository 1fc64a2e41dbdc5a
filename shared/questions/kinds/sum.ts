import { plainNumber } from "../digits.ts";
import type { Kind } from "../kind.ts";
import { DOT, LARGEST_TABLE, type Sums } from "../sources.ts";

type Arithmetic = Extract<Sums, { topic: "dots" | "bonds" | "add" | "subtract" | "times" | "divide" }>;

/** Arithmetic, answered on the number pad. Its items are made when they are asked for. */
export const sum: Kind<Arithmetic> = {
  fits: (source) => source.kind === "sums",
  count(sums) {
    if ("tables" in sums) return new Set(sums.tables).size * LARGEST_TABLE;
    const { topic, upTo } = sums;
    return topic === "dots" ? upTo : topic === "bonds" ? upTo - 1 : (upTo * (upTo - 1)) / 2;
  },
  itemAt(sums, item) {
    const [prompt, answer] = sumAt(sums, item);
    return { prompt, right: [String(answer)], wrong: [], topic: sums.topic };
  },
  show: () => ({ input: "number" }),
  mark(sums, item, text) {
    const given = plainNumber(text);
    return { given, right: given === String(sumAt(sums, item)[1]) };
  },
};

function sumAt(sums: Arithmetic, index: number): [prompt: string, answer: number] {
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
