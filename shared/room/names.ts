import { plainText } from "../game/text.ts";

/** In code points. */
export const LONGEST_NAME = 32;

export function nameFits(typed: string | undefined): boolean {
  return [...plainText(typed ?? "")].length <= LONGEST_NAME;
}

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** Equal for two names that look alike. Going through upper case makes "ß" meet "SS". */
export function nameKey(name: string): string {
  const seen = name
    .replace(UNSEEN, "")
    .normalize("NFKC")
    .replace(/[\s\u2800]+/g, " ")
    .replace(/[‘’ʼ]/g, "'")
    .trim();
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** A second Sam becomes Sam 2. The longest names give up their end for the number. */
export function uniqueName(wanted: string, taken: readonly string[]): string {
  const keys = taken.map(nameKey);
  let name = wanted;
  for (let number = 2; keys.includes(nameKey(name)); number++) {
    name = `${[...wanted]
      .slice(0, LONGEST_NAME - 2)
      .join("")
      .trim()} ${number}`;
  }
  return name;
}
