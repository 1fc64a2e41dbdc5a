import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { animalOf } from "../../../../shared/lesson/table-animals.ts";
import type { Overview, PupilOverview } from "../../../../shared/lesson/views.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { language, phrases } from "../../../i18n/i18n.ts";
import { tableName } from "../../../i18n/sentences.ts";
import { Face } from "../../../ui/face.tsx";
import { LongList } from "../../../ui/long-list.tsx";
import { Name } from "../../../ui/name.tsx";

const t = phrases("lesson");
const FLAGS = {
  away: { icon: "moon", has: ({ status }) => status === "away" },
  idle: { icon: "clock", has: ({ status }) => status === "idle" },
  struggling: { icon: "warning", has: ({ struggling }) => struggling },
  ownTopic: { icon: "question", has: ({ topic }) => topic !== undefined },
  released: { icon: "phone", has: ({ released }) => released },
} satisfies Record<string, { icon: IconName; has(pupil: PupilOverview): boolean }>;
type FlagName = keyof typeof FLAGS;

function Flag({ name, count }: { name: FlagName; count?: number }): JSX.Element {
  return (
    <span class={`pupil-flag pill pupil-flag-${name}`}>
      <Icon name={FLAGS[name].icon} /> {t.lesson[name]}
      {count !== undefined && `: ${count}`}
    </span>
  );
}

export function FlagCounts({ pupils }: { pupils: PupilOverview[] }): JSX.Element {
  return (
    <p>
      {(["away", "idle", "struggling"] as const).map((name) => {
        const count = pupils.filter(FLAGS[name].has).length;
        return count > 0 && <Flag key={name} name={name} count={count} />;
      })}
    </p>
  );
}

interface PupilLineProps {
  pupil: PupilOverview;
  among: PupilOverview[];
  onOpen(id: string): void;
}

function PupilLine({ pupil, among, onOpen }: PupilLineProps): JSX.Element {
  return useMemo(
    () => (
      <button type="button" class="pupil-line row" onClick={() => onOpen(pupil.id)}>
        <Face character={pupil.character} />
        <span>
          <Name player={pupil} among={among} />{" "}
          {(Object.keys(FLAGS) as FlagName[]).map((name) => FLAGS[name].has(pupil) && <Flag key={name} name={name} />)}
        </span>
        <span class="soft">{pupil.answered > 0 && t.lesson.outOf(pupil.right, pupil.answered)}</span>
        <Icon name="pencil" />
      </button>
    ),
    [JSON.stringify(pupil), among.length, language.get()],
  );
}

/** Every pupil, by table once there are tables, with what the teacher should know of each. */
export function PupilList({ lesson, onOpen }: { lesson: Overview; onOpen(id: string): void }): JSX.Element {
  const { pupils, tables, phase } = lesson;
  if (pupils.length === 0) return <p class="card message">{t.lesson.nobodyYet}</p>;
  const line = (pupil: PupilOverview): JSX.Element => (
    <li key={pupil.id}>
      <PupilLine pupil={pupil} among={pupils} onOpen={onOpen} />
    </li>
  );
  if (phase === "gathering") {
    return (
      <LongList class="card cards pupil-list" items={pupils} keyOf={({ id }) => id} step={30}>
        {line}
      </LongList>
    );
  }
  return (
    <LongList class="cards" items={tables} keyOf={({ table }) => table} step={9}>
      {({ table }) => (
        <li class="card card-small">
          <h2>{tableName(animalOf(table))}</h2>
          <ul>{pupils.filter((pupil) => pupil.table === table).map(line)}</ul>
        </li>
      )}
    </LongList>
  );
}
