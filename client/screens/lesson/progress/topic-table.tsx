import type { JSX, RenderableProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, phrases } from "../../../i18n/i18n.ts";
import { Select } from "../../../ui/choice.tsx";
import { memo } from "../../../ui/memo.tsx";
import { dateOf, titleOf } from "../lesson-names.ts";
import { percentRight } from "../report/scores.ts";
import type { PupilProgress, Topic } from "./topics.ts";
import { trendOf } from "./trend.ts";

const t = phrases("lesson");

/** As many as fit across a sheet of paper. */
const COLUMNS = 14;
const TREND_SIGNS = { improving: "↗", stuck: "⚠" };

function Cell({ pupil, at }: { pupil: PupilProgress; at: number }): JSX.Element {
  const score = pupil.scores[at];
  if (!score) return <td class="progress-absent">{pupil.absent.includes(at) && t.lessonReport.absent}</td>;
  const percent = percentRight(score);
  const kind = percent === null ? "none" : percent >= 80 ? "right" : percent >= 50 ? "mixed" : "wrong";
  return (
    <td class={`lesson-mark-${kind}`}>{`${score.right}/${score.answered}${pupil.ownLevel.includes(at) ? "*" : ""}`}</td>
  );
}

interface TableProps {
  topic: Topic;
  pupils: PupilProgress[];
}

type Lessons = Topic["lessons"];

const datesOf = (lessons: Lessons): string =>
  [...lessons.slice(0, 1), ...lessons.slice(-1)].map((lesson) => dateOf(lesson, false)).join(" – ");

function Sheet({ topic, pupils, shown, children }: RenderableProps<TableProps & { shown: Lessons }>): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => scroller.current?.scrollTo({ left: document.dir === "rtl" ? -1e4 : 1e4 }), []);
  const day = new Intl.DateTimeFormat(`${language.get()}-u-nu-latn`, { day: "numeric", month: "short" });
  return (
    <div class="card stack progress-topic">
      <h2>
        <bdi>{topic.name}</bdi>
      </h2>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll only what has the focus. */}
      <section ref={scroller} class="lesson-grid-scroller" aria-label={topic.name} tabIndex={0}>
        <table class="lesson-grid progress-grid" style={{ "--columns": shown.length }}>
          <thead>
            <tr>
              <th scope="col">{t.lobby.name}</th>
              {shown.map((lesson) => (
                <th key={lesson.code} scope="col" title={titleOf(lesson)}>
                  {day.format(lesson.createdAt)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => {
              const trend = trendOf(pupil, topic.lessons);
              return (
                <tr key={pupil.id}>
                  <th scope="row">
                    <bdi translate={false}>{pupil.name}</bdi>{" "}
                    {trend && (
                      <small class={`progress-${trend}`}>
                        <span aria-hidden="true">{TREND_SIGNS[trend]} </span>
                        {t.progress[trend]}
                      </small>
                    )}
                  </th>
                  {shown.map(({ at }) => (
                    <Cell key={at} pupil={pupil} at={at} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** A screen opens on the latest lessons, and paper has them all. */
export const TopicTable = memo(({ isPrinting, ...table }: TableProps & { isPrinting: boolean }) => {
  const { name, lessons } = table.topic;
  const [page, choose] = useState(0);
  const pages = Array.from({ length: Math.ceil(lessons.length / COLUMNS) }, (_, back) =>
    lessons.slice(-(back + 1) * COLUMNS, lessons.length - back * COLUMNS),
  );
  if (isPrinting) {
    return (
      <>
        {pages.map((shown) => (
          <Sheet key={shown[0]?.code} {...table} shown={shown}>
            <p>{datesOf(shown)}</p>
          </Sheet>
        ))}
      </>
    );
  }
  const options = pages.map((each, back) => [back, datesOf(each)] as const);
  return (
    <Sheet {...table} shown={pages[page] ?? lessons}>
      {pages.length > 1 && (
        <Select label={`${name}: ${t.progress.lessons}`} quiet options={options} value={page} onChange={choose} />
      )}
    </Sheet>
  );
});
