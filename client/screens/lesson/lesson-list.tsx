import type { JSX } from "preact";
import type { LessonSummary } from "../../../shared/lesson/views.ts";
import { Icon } from "../../art/icon.tsx";
import { go } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { LongList } from "../../ui/long-list.tsx";
import type { Plan } from "../choices/plan.ts";
import { dateOf, titleOf } from "./lesson-names.ts";
import "./planning/planning.css";

const t = phrases("lesson");

interface LessonListProps {
  title: string;
  lessons: LessonSummary[];
  /** The set-up's plan, which Back returns to it. */
  draft?: Plan;
}

/** A finished lesson opens on its report, and any other on the projector. */
export function LessonList({ title, lessons, draft }: LessonListProps): JSX.Element | null {
  if (lessons.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <LongList class="lesson-list cards" items={lessons} keyOf={({ code }) => code}>
        {(lesson) => (
          <li>
            <button
              type="button"
              class="card card-small with-start"
              onClick={() => go({ screen: lesson.phase === "over" ? "teach" : "room", code: lesson.code, draft })}
            >
              <Icon name={lesson.phase === "over" ? "chart" : "play"} />
              <span>
                <strong>{titleOf(lesson)}</strong>
                <span class="soft">
                  {[dateOf(lesson), t.lesson.pupils(lesson.pupilCount), lesson.code].join(" · ")}
                </span>
              </span>
            </button>
          </li>
        )}
      </LongList>
    </section>
  );
}
