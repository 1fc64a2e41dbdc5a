import * as z from "zod/mini";
import { observable } from "../browser/observable.ts";
import { preference } from "../storage/preferences.ts";
import type { Phrases } from "./en/index.ts";

interface Language {
  /** In the language itself. */
  name: string;
  direction: "ltr" | "rtl";
  load(): Promise<Phrases>;
}

export const LANGUAGES = {
  en: { name: "English", direction: "ltr", load: async () => (await import("./en/index.ts")).en },
  es: { name: "Español", direction: "ltr", load: async () => (await import("./es/index.ts")).es },
  hi: { name: "हिन्दी", direction: "ltr", load: async () => (await import("./hi/index.ts")).hi },
  ur: { name: "اردو", direction: "rtl", load: async () => (await import("./ur/index.ts")).ur },
} satisfies Record<string, Language>;
export type LanguageCode = keyof typeof LANGUAGES;

/** The phrases that load at the start, in this device's language. There are none until `startI18n` has finished. */
export let t: Phrases;
export const language = observable<LanguageCode>("en");

const chosen = preference("language", z.string(), "");
let wanted: LanguageCode;

function isKnown(code: string): code is LanguageCode {
  return Object.keys(LANGUAGES).includes(code);
}

async function use(code: LanguageCode): Promise<void> {
  wanted = code;
  const phrases = await LANGUAGES[code].load();
  // A slow download must not undo a later choice.
  if (wanted !== code) return;
  t = phrases;
  document.documentElement.lang = code;
  document.documentElement.dir = LANGUAGES[code].direction;
  language.set(code);
}

/** The language chosen on this device, or else the browser's. If it cannot be loaded, English. */
export function startI18n(): Promise<void> {
  const codes = [chosen.get(), ...navigator.languages].map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  return use(codes.find(isKnown) ?? "en").catch(() => use("en"));
}

/** The choice is kept even if its phrases cannot be fetched just now, so that the next load has them. */
export async function chooseLanguage(code: LanguageCode): Promise<void> {
  chosen.set(code);
  await use(code);
}

/**
 * A `t` that also has one area's phrases, for a screen that is rarely opened. The screen's `phrases.ts` imports them,
 * so they are fetched with its code, and using them anywhere else is a type error.
 */
export function withPhrases<Area extends object>(
  en: Area,
  others: Record<Exclude<LanguageCode, "en">, NoInfer<Area>>,
): Phrases & Area {
  const current = (): Phrases & Area => ({ ...t, ...{ en, ...others }[language.get()] });
  const phrases = current();
  language.subscribe(() => Object.assign(phrases, current()));
  return phrases;
}
