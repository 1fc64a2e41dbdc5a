import { plainText } from "../../../../shared/game/text.ts";

const NUMBERING = /^\s*(\d+[.)\t]|[-•*]\s)\s*/;

/**
 * The names in a pasted class list: one on each line, or all on one line with commas between them.
 * A spreadsheet's columns are joined, and a list's numbers and bullets are dropped.
 */
export function pastedNames(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => plainText(line) !== "");
  const entries = lines.length === 1 ? text.split(/[,;،]/) : lines;
  return entries.map((entry) => plainText(entry.replace(NUMBERING, "").replace(/\s+/g, " "))).filter(Boolean);
}
