import * as z from "zod/mini";
import { observable } from "../browser/observable.ts";
import { preference } from "../storage/preferences.ts";
import type { Areas } from "./areas.ts";

/** Each code is also a folder here. A name is in the language itself. */
export const LANGUAGES = {
  en: { name: "English", direction: "ltr" },
  es: { name: "Español", direction: "ltr" },
  hi: { name: "हिन्दी", direction: "ltr" },
  ur: { name: "اردو", direction: "rtl" },
} satisfies Record<string, { name: string; direction: "ltr" | "rtl" }>;
export type LanguageCode = keyof typeof LANGUAGES;

/** The phrases that load at the start, in this device's language. There are none until `startI18n` has finished. */
export const t = {} as typeof import("./en/index.ts");
export const language = observable<LanguageCode>("en");

const chosen = preference("language", z.string(), "");
const areasInUse = new Set<keyof Areas | "index">(["index"]);
let wanted: LanguageCode;

function isKnown(code: string): code is LanguageCode {
  return Object.keys(LANGUAGES).includes(code);
}

function fetchAreas(code: LanguageCode): Promise<object[]> {
  return Promise.all([...areasInUse].map((area) => import(`./${code}/${area}.ts`)));
}

async function use(code: LanguageCode): Promise<void> {
  wanted = code;
  const areas = await fetchAreas(code);
  // A slow download must neither undo a later choice, nor leave out a screen that has opened meanwhile.
  if (wanted !== code) return;
  if (areas.length < areasInUse.size) return use(code);
  Object.assign(t, ...areas);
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

type With<Names> = Names extends [infer First extends keyof Areas, ...infer Rest]
  ? Areas[First] & With<Rest>
  : typeof t;

/**
 * A `t` that also has these areas' phrases. Call it at the top of a file, but read it only inside functions: the phrases
 * follow the file over the network, and `onDemand` waits for both.
 */
export function phrases<Names extends (keyof Areas)[]>(...areas: Names): With<Names> {
  for (const area of areas) areasInUse.add(area);
  // Code that is fetched ahead of need brings its phrases too. A failure is met again by whoever waits for them.
  if ("common" in t) loadPhrases().catch(() => {});
  return t as With<Names>;
}

/** Waits for the phrases of all the code that has been fetched. */
export async function loadPhrases(): Promise<void> {
  const code = language.get();
  const areas = await fetchAreas(code);
  if (code !== language.get()) return loadPhrases();
  Object.assign(t, ...areas);
}
