import { nameKey } from "../room/names.ts";
import type { ClassList } from "./kinds.ts";

/** In letters, such as two that were swapped. */
const LONGEST_SLIP = 2;

/** A list that was never changed needs no ids, since its lines serve. */
export function idsOf({ names, ids }: ClassList): string[] {
  return names.map((_, line) => ids?.[line] ?? String(line));
}

/** Whether one could be the other mended: by a slip, by more letters at its end, or by more words in any order. */
function areAlike(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other]
    .map((name) => name.normalize("NFD").replace(/[\u0300-\u036f,.]/g, ""))
    .sort((a, b) => a.length - b.length);
  let [start, end] = [0, 0];
  while (start < short.length && short[start] === long[start]) start++;
  while (start + end < short.length && short[short.length - 1 - end] === long[long.length - 1 - end]) end++;
  const isSlip = start + end >= LONGEST_SLIP && long.length - start - end <= LONGEST_SLIP;
  return isSlip || long.startsWith(short) || short.split(" ").every((word) => long.split(" ").includes(word));
}

/** For each name, the line of the earlier list that is `sure` to be that child's, and the `likely` one. -1 is none. */
export function earlierLines(names: readonly string[], before: readonly string[]): Record<"sure" | "likely", number[]> {
  const [keys, old] = [names.map(nameKey), before.map(nameKey)];
  const count = (all: string[], key: string): number => all.filter((each) => each === key).length;
  const lines = keys.map(() => -1);
  function pair(fits: (key: string, was: string) => boolean): number[] {
    for (const [at, key] of keys.entries()) {
      if (lines[at] === -1) lines[at] = old.findIndex((was, line) => !lines.includes(line) && fits(key, was));
    }
    return [...lines];
  }
  // If one of two Sams has gone, the names cannot say which.
  const sure = pair((key, was) => key === was && count(keys, key) === count(old, key));
  pair((key, was) => key === was);
  return { sure, likely: pair(areAlike) };
}

/** The list, with the id that each child had `before`. A newcomer's is made from the time, so none is used twice. */
export function withIds(
  { name, names }: ClassList,
  before: ClassList,
  now: number,
  lines = earlierLines(names, before.names).likely,
): ClassList {
  const old = idsOf(before);
  const ids = lines.map((line, at) => old[line] ?? `${now.toString(36)}-${at}`);
  return ids.every((id, line) => id === String(line)) ? { name, names } : { name, names, ids };
}
