import type { Report } from "../../../../shared/lesson/views.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { bareNameOf } from "../../../i18n/names.ts";
import type { Rows } from "../../choices/saving/workbook.ts";
import { namesOf } from "./headings.ts";
import { percentRight } from "./scores.ts";

const t = phrases("lesson");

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
