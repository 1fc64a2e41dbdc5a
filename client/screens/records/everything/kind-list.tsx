import type { JSX } from "preact";
import type { Counts } from "../../../../shared/protocol/everything/transfer.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";

const t = phrases("everything");

export type What = keyof Counts;

const ICONS: Record<What, IconName> = {
  results: "trophy",
  games: "play",
  board: "grid",
  set: "question",
  class: "people",
  lessons: "school",
};

/** The kinds of which there is at least one. */
export function kindsIn(counts: Counts): What[] {
  return (Object.keys(ICONS) as What[]).filter((what) => counts[what] > 0);
}

export function KindList({ kinds, counts }: { kinds: What[]; counts?: Counts }): JSX.Element {
  return (
    <ul class="kind-list">
      {kinds.map((what) => (
        <li key={what}>
          <Icon name={ICONS[what]} />
          <span>{t.everything.kinds[what]}</span> <strong>{counts?.[what]}</strong>
        </li>
      ))}
    </ul>
  );
}
