// Options that refer to other options, such as "Both A and B" and "None of the above", in each of the four languages.

import { plainNumber } from "./digits.ts";

const NUMBERS = Array.from({ length: 16 }, (_, place) => String(place + 1));
const LATIN = [..."ABCDEFGHIJKLMNOP"];
const ALPHABETS = [LATIN, [..."कखगघङचछज"], [..."अबसद"], ["الف", ..."بجدہوزح"], NUMBERS];

const words = (list: string): string[] => list.split(" ");
const ALL = words("all any either todas todos cualquiera सभी सब सारे تمام سب سبھی");
const BOTH = words("both ambas ambos दोनों دونوں");
const NONE = words("none neither ninguna ninguno नहीं نہیں");
const OTHERS = words(
  "above below these those them answers options choices anteriores ellas ellos estas estos respuestas opciones " +
    "उपरोक्त उपर्युक्त ऊपर इनमें इन ये विकल्प कोई بالا اوپر ان یہ مذکورہ جوابات کوئی",
);
const JOINING = words(
  "and or nor but not only of the two other previous answer option is are correct true right wrong " +
    "y o ni pero no solo sólo de la las los dos es son correcta correctas correctos verdaderas " +
    "और या तथा एवं न केवल में से के दिए गए भी सही है हैं اور یا نہ صرف میں سے کے دیے گئے بھی درج مندرجہ درست صحیح ہے ہیں",
);
const KNOWN = new Set([...ALL, ...BOTH, ...NONE, ...OTHERS, ...JOINING]);
/** "1 and 2" may well be an answer in itself, so numbers name options only beside one of these. */
const POINTING = [
  ...BOTH,
  ...words("neither only options answers correct ni solo sólo opciones correctas केवल विकल्प صرف"),
];
const LONGEST_REFERENCE = 80;

const wordsIn = (text: string): string[] =>
  plainNumber(text)
    .toLowerCase()
    .match(/\d+[./]\d+|[\p{L}\p{M}\d]+/gu) ?? [];
const lettersIn = (written: string[], alphabet: string[]): string[] =>
  written.filter((word) => alphabet.slice(0, 8).includes(word.toUpperCase()));

/** 0 for an ordinary option. Otherwise its usual place: those that name letters, then "all", then "none". */
export function referenceIn(option: string): number {
  if (option.length > LONGEST_REFERENCE) return 0;
  const written = wordsIn(option);
  const letters = ALPHABETS.flatMap((alphabet) => lettersIn(written, alphabet));
  const said = written.filter((word) => !letters.includes(word));
  if (!said.every((word) => KNOWN.has(word))) return 0;
  const has = (list: string[]): boolean => said.some((word) => list.includes(word));
  if (lettersIn(written, NUMBERS).length > 1) return has(POINTING) ? 1 : 0;
  if (letters.length > 1) return said.length > 0 || /\S ?[&,] ?\S/.test(option) ? 1 : 0;
  if (has(BOTH)) return 1;
  if (has(ALL)) return said.length > 1 ? 2 : 0;
  return said.includes("neither") || (has(NONE) && (has(OTHERS) || said.length > 2)) ? 3 : 0;
}

/** The letters by which these options name one another. Beside the options 2 and 3, "Both 2 and 3" names no place. */
export function alphabetOf(options: readonly string[]): string[] {
  const references = wordsIn(options.filter(referenceIn).join(" "));
  const values = options.map(plainNumber);
  const namesPlaces = (named: string[]): boolean => named.length > 1 && !named.every((each) => values.includes(each));
  return ALPHABETS.find((alphabet) => namesPlaces(lettersIn(references, alphabet))) ?? LATIN;
}
