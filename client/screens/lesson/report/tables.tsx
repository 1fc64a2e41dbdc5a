import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Report } from "../../../../shared/lesson/views.ts";
import { DOT } from "../../../../shared/questions/items.ts";
import { bareNameOf } from "../../../i18n/names.ts";
import { memo } from "../../../ui/memo.tsx";
import { t } from "../phrases.ts";
import { percentRight, shareText } from "./scores.ts";

type PupilReport = Report["pupils"][number];

/** As many as fit across a sheet of paper. */
const COLUMNS = 36;
const ROWS_AT_ONCE = 5;
const LONGEST_HEADING = 24;

/** Rows are added a few at a time, so that a large class never freezes the page, and yet all are there to print. */
function useGrowing<Item>(items: Item[]): Item[] {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  useEffect(() => void (count < items.length && setCount(count + ROWS_AT_ONCE)), [count, items]);
  return items.slice(0, count);
}

const PupilRow = memo(({ pupil, onOpen }: { pupil: PupilReport; onOpen(id: string): void }) => (
  <tr>
    <th scope="row">
      <button type="button" onClick={() => onOpen(pupil.id)}>
        <bdi translate={false}>{bareNameOf(pupil)}</bdi>
      </button>
    </th>
    <td>{pupil.answered}</td>
    <td>{pupil.right}</td>
    <td class="lesson-share" style={{ "--share": `${percentRight(pupil) ?? 0}%` }}>
      {shareText(pupil)}
    </td>
  </tr>
));

export function PupilTable({ pupils, onOpen }: { pupils: PupilReport[]; onOpen(id: string): void }): JSX.Element {
  return (
    <table class="lesson-pupils">
      <thead>
        <tr>
          <th scope="col">{t.lesson.name}</th>
          <th scope="col">{t.lessonReport.answered}</th>
          <th scope="col">{t.lessonReport.right}</th>
          <th scope="col">{t.lessonReport.share}</th>
        </tr>
      </thead>
      <tbody>
        {useGrowing(pupils).map((pupil) => (
          <PupilRow key={pupil.id} pupil={pupil} onOpen={onOpen} />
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

function headingOf({ prompt, answer }: Report["questions"][number]): string {
  if (prompt === DOT.repeat(Math.min(Number(answer) || 0, prompt.length))) return `${DOT} ${answer}`;
  const letters = [...prompt];
  return letters.length > LONGEST_HEADING ? `${letters.slice(0, LONGEST_HEADING).join("")}…` : prompt;
}

function GridPage({ report: { pupils, questions }, first }: { report: Report; first: number }): JSX.Element {
  const shown = questions.slice(first, first + COLUMNS);
  return (
    <table class="lesson-grid" style={{ "--columns": shown.length }}>
      <thead>
        <tr>
          <th scope="col">{t.lesson.name}</th>
          {shown.map((question) => (
            <th key={question.prompt} scope="col" title={question.prompt}>
              <span dir={/\p{L}/u.test(question.prompt) ? "auto" : "ltr"}>{headingOf(question)}</span>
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
  return (
    <>
      {firsts.length > 1 && (
        <select
          class="field"
          aria-label={t.lessonReport.columns}
          value={first}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {firsts.map((each) => (
            <option key={each} value={each}>
              {t.lessonReport.range(each + 1, Math.min(each + COLUMNS, length), length)}
            </option>
          ))}
        </select>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll only what has the focus. */}
      <section class="lesson-grid-scroller" aria-label={t.lessonReport.grid} tabIndex={0}>
        <GridPage key={first} report={report} first={first} />
      </section>
    </>
  );
}
