// A byte-order mark decides the encoding, or else the one that is named does, or else UTF-8. Nothing is guessed.
export { legacyHookDecode as decodeText } from "@exodus/bytes/encoding-browser.js";

/** What stands in the text for bytes that mean nothing in the encoding. */
export const UNREADABLE = "\ufffd";
export const MARKUP = /<\/[a-z]+\d?>|<(br|img)\b|&(\w{2,8}|#\w{2,6});/i;

/** A cell as it is kept, without what cannot be seen. Joiners stay, since Hindi, Urdu and emoji need them. */
export function tidy(text: string): string {
  const lines = text.replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n").replace(/\u00a0/g, " ");
  const visible = lines.replace(/[\u200b\ufeff\u202a-\u202e]/g, "");
  return visible.normalize("NFC").trim();
}

const LEVEL = "0123456789+-−=()aehmnostxdr ";
const SCRIPTS = { superscript: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰᵐⁿᵒˢᵗˣᵈʳ ", subscript: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₘₙₒₛₜₓ" };

/** Raised or lowered text, in Unicode's own letters where it has them all. */
export function inScript(text: string, script: keyof typeof SCRIPTS): string {
  const letters = [...text].map((letter) => SCRIPTS[script][LEVEL.indexOf(letter)]);
  return letters.includes(undefined) ? `${script === "subscript" ? "_" : "^"}(${text})` : letters.join("");
}
