import { language, t } from "./i18n.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function describeAge(at: number): string {
  const age = Date.now() - at;
  const [unit, ms] = UNITS.find(([, length]) => age >= length) ?? [];
  if (!unit || !ms) return t.common.justNow;
  return new Intl.RelativeTimeFormat(language.get(), { numeric: "auto" }).format(-Math.floor(age / ms), unit);
}
