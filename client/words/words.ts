import * as z from "zod/mini";
import { preference } from "../device/preferences.ts";
import { observable } from "../observable.ts";
import { en, type Words } from "./en/index.ts";

interface Language {
  /** In the language itself. */
  name: string;
  direction: "ltr" | "rtl";
  load(): Promise<Words>;
}

export const LANGUAGES = {
  en: { name: "English", direction: "ltr", load: async () => en },
} satisfies Record<string, Language>;
export type LanguageCode = keyof typeof LANGUAGES;

/** Every phrase, in this device's language. */
export let t: Words = en;
export const language = observable<LanguageCode>("en");

const chosen = preference("language", z.string(), "");

function isKnown(code: string): code is LanguageCode {
  return Object.keys(LANGUAGES).includes(code);
}

async function use(code: LanguageCode): Promise<void> {
  t = await LANGUAGES[code].load();
  document.documentElement.lang = code;
  document.documentElement.dir = LANGUAGES[code].direction;
  language.set(code);
}

/** The language chosen on this device, or else the browser's. If it cannot be loaded, English stays. */
export function startWords(): Promise<void> {
  const wanted = [chosen.get(), ...navigator.languages].map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  return use(wanted.find(isKnown) ?? "en").catch(() => {});
}

export async function chooseLanguage(code: LanguageCode): Promise<void> {
  await use(code);
  chosen.set(code);
}
