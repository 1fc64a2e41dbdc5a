// Controls and direction overrides could garble a terminal or reorder the sentence around a name.
// Joiners stay: emoji, Hindi and Urdu need them.
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A typed name as it is kept and shown: one trimmed line, or "" if nothing in it can be seen. */
export function plainText(typed: string): string {
  const line = typed.replace(/\s/g, " ").replace(UNSAFE, "").trim();
  return VISIBLE.test(line) ? line : "";
}
