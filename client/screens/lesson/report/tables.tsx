import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Report } from "../../../../shared/lesson/views.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { bareNameOf } from "../../../i18n/names.ts";
import { Select } from "../../../ui/choice.tsx";
import { memo } from "../../../ui/memo.tsx";
import { Prompt } from "../../choices/question-text.tsx";
import type { Rows } from "../../choices/saving/workbook.ts";
import { headingsOf, namesOf } from "./headings.ts";
import { percentRight, shareText } from "./scores.ts";

const t = phrases("lesson");

type PupilReport = Report["pupils"][number];

/** As many as fit across a sheet of paper. */
const COLUMNS = 36;
const ROWS_AT_ONCE = 5;
const OWN_TOPIC = "*";

/** Rows are added a few at a time, so that a large class never freezes the page, and yet all are there to print. */
function useGrowing<Item>(items: Item[]): Item[] {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  useEffect(() => void (count < items.length && setCount(count + ROWS_AT_ONCE)), [count, items]);
  return items.slice(0, count);
}

const PupilRow = memo(
  ({ pupil, hadOwn, onOpen }: { pupil: PupilReport; hadOwn: boolean; onOpen(id: string): void }) => (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => onOpen(pupil.id)}>
          <bdi translate={false}>{bareNameOf(pupil)}</bdi>
          {hadOwn && <small>{t.lesson.ownTopic}</small>}
        </button>
      </th>
      <td>{pupil.answered}</td>
      <td>{pupil.right}</td>
      <td class="lesson-share" style={{ "--share": `${percentRight(pupil) ?? 0}%` }}>
        {shareText(pupil)}
      </td>
    </tr>
  ),
);

interface PupilTableProps {
  report: Report;
  onOpen(id: string): void;
  onOpenAbsent(name: string): void;
}

export function PupilTable({ report, onOpen, onOpenAbsent }: PupilTableProps): JSX.Element {
  const { pupils, questions, absent } = report;
  return (
    <table class="lesson-pupils">
      <thead>
        <tr>
          <th scope="col">{t.lobby.name}</th>
          <th scope="col">{t.lessonReport.answered}</th>
          <th scope="col">{t.lessonReport.right}</th>
          <th scope="col">{t.lessonReport.share}</th>
        </tr>
      </thead>
      <tbody>
        {useGrowing(pupils).map((pupil) => (
          <PupilRow
            key={pupil.id}
            pupil={pupil}
            hadOwn={pupil.marks.some(([place]) => questions[place]?.item === null)}
            onOpen={onOpen}
          />
        ))}
        {absent.map((name) => (
          <tr key={name}>
            <th scope="row">
              <button type="button" onClick={() => onOpenAbsent(name)}>
                <bdi translate={false}>{name}</bdi>
              </button>
            </th>
            <td colSpan={3}>{t.lessonReport.absent}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const GridRow = memo(({ pupil, first, count }: { pupil: PupilReport; first: number; count: number }) => {
  const cells = Array.from({ length: count }, () => <td />);
  for (const [place, answered, right] of pupil.marks) {
    if (place < first || place >= first + count) continue;
    const kind = right === answered ? "right" : right === 0 ? "wrong" : "mixed";
    const text = answered > 1 ? `${right}/${answered}` : right ? "✓" : "✗";
    cells[place - first] = <td class={`lesson-mark-${kind} ${answered > 1 ? "lesson-tries" : ""}`}>{text}</td>;
  }
  return (
    <tr>
      <th scope="row">
        <bdi translate={false}>{bareNameOf(pupil)}</bdi>
      </th>
      {cells}
    </tr>
  );
});

function GridPage({ report: { pupils, questions }, first }: { report: Report; first: number }): JSX.Element {
  const names = useMemo(() => namesOf(questions, OWN_TOPIC), [questions]);
  const headings = useMemo(() => headingsOf(names), [names]);
  const shown = names.slice(first, first + COLUMNS);
  return (
    <table class="lesson-grid" style={{ "--columns": shown.length }}>
      <thead>
        <tr>
          <th scope="col">{t.lobby.name}</th>
          {shown.map((name, at) => (
            <th key={name} scope="col" title={name}>
              <Prompt text={headings[first + at] ?? name} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {useGrowing(pupils).map((pupil) => (
          <GridRow key={pupil.id} pupil={pupil} first={first} count={shown.length} />
        ))}
      </tbody>
    </table>
  );
}

export function Grid({ report }: { report: Report }): JSX.Element {
  const { length } = report.questions;
  const [chosen, choose] = useState(0);
  const first = chosen < length ? chosen : 0;
  const firsts = Array.from({ length: Math.ceil(length / COLUMNS) }, (_, page) => page * COLUMNS);
  const options = firsts.map(
    (at) => [at, t.lessonReport.range(at + 1, Math.min(at + COLUMNS, length), length)] as const,
  );
  return (
    <>
      {firsts.length > 1 && (
        <Select label={t.lessonReport.columns} quiet options={options} value={first} onChange={choose} />
      )}
      {report.questions.some(({ item }) => item === null) && <p class="soft">{`${OWN_TOPIC} ${t.lesson.ownTopic}`}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll only what has the focus. */}
      <section class="lesson-grid-scroller" aria-label={t.lessonReport.grid} tabIndex={0}>
        <GridPage key={first} report={report} first={first} />
      </section>
    </>
  );
}

/** A row for each child and a column for each question. A mark is in words, since Excel would read 1/2 as a date. */
export function reportTable({ pupils, questions, absent }: Report): Rows {
  const words = t.lessonReport;
  const headings = [t.lobby.name, words.answered, words.right, `${words.share} (%)`];
  const rows = pupils.map((pupil) => {
    const marks = questions.map(() => "");
    for (const [place, answered, right] of pupil.marks) marks[place] = t.lesson.outOf(right, answered);
    return [bareNameOf(pupil), pupil.answered, pupil.right, percentRight(pupil) ?? "", ...marks];
  });
  const absentees = absent.map((name) => [name, words.absent]);
  return [[...headings, ...namesOf(questions, `[${t.lesson.ownTopic}]`)], ...rows, ...absentees];
}
