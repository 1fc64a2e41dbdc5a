import type { SourceSummary } from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { isolated } from "../../i18n/names.ts";

const t = phrases("questions");

export function setName(name: string): string {
  return name || t.questionChoice.unnamed;
}

/** What is being asked, in a few words. */
export function sourceName(source: SourceSummary): string {
  if (source.kind === "set") {
    if (source.count === 0) return t.questionChoice.needsSet;
    return [isolated(setName(source.name)), t.questionChoice.count(source.count)].join(t.common.comma);
  }
  const topic = t.topics[source.topic];
  if (source.only) return [topic, t.questionChoice.count(source.only.length)].join(t.common.comma);
  if ("tables" in source) return `${topic}: ${source.tables.join(t.common.comma)}`;
  if (source.topic === "time") return `${topic}: ${t.drawn.steps[source.step]}`;
  if (source.topic === "fractions") return t.drawn.rangeName(source.upTo);
  return t.questionChoice.rangeName(topic, source.upTo);
}
