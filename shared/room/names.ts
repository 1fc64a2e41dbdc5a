import { plainText } from "../game/text.ts";

/** In code points. */
export const LONGEST_NAME = 32;

export function nameFits(typed: string | undefined): boolean {
  return [...plainText(typed ?? "")].length <= LONGEST_NAME;
}

/** Equal for two spellings of one name. Going through upper case makes "ß" meet "SS". */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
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
