import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { go } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Page } from "../../common/page.tsx";
import { Controls, DeleteLesson, LessonRefused, TimeLeft, useSend } from "../controls.tsx";
import { titleOf } from "../lesson-names.ts";
import { Private } from "../private.tsx";
import { ReportPage } from "../report/report.tsx";
import { useLesson } from "../use-lesson.ts";
import { PupilDialog } from "./pupil-dialog.tsx";
import { FlagCounts, PupilList } from "./pupil-list.tsx";
import "./teacher.css";

const t = phrases("lesson");

function LessonUnderWay({ lesson, onOpen }: { lesson: Overview; onOpen(id: string): void }): JSX.Element {
  const { code, pupils } = lesson;
  const send = useSend(code);
  const tools = <IconButton icon="tv" label={t.lesson.projector} onClick={() => go({ screen: "room", code })} />;
  return (
    <Page title={t.common.lesson(code)} tools={tools}>
      <div class="teacher-top centred-wrapping">
        <TimeLeft lesson={lesson} />
        <div class="teacher-summary">
          <strong>{[titleOf(lesson), t.lesson.pupils(pupils.length)].join(" · ")}</strong>
          <FlagCounts pupils={pupils} />
        </div>
        <div class="buttons">
          <Controls lesson={lesson} />
        </div>
      </div>
      <div class="fill">
        <PupilList lesson={lesson} onOpen={onOpen} />
      </div>
      <div class="buttons">
        {lesson.hasRemoved && (
          <Button icon="people" look="glass" onClick={() => send({ type: "readmit" })}>
            {t.lesson.readmit}
          </Button>
        )}
        <DeleteLesson code={code} />
      </div>
    </Page>
  );
}

/** The teacher's own view of a lesson, which becomes its report. */
export function Teacher({ code }: { code: string }): JSX.Element {
  const answer = useLesson("lesson:oversee", code);
  const [opened, open] = useState<string | null>(null);
  if (!answer) return <Page title={t.common.loading} />;
  if (!answer.ok) return <LessonRefused code={code} reason={answer.reason} />;
  const lesson = answer.value;
  const pupil = lesson.pupils.find(({ id }) => id === opened);
  return (
    <Private title={lesson.phase === "over" ? t.lessonReport.title : t.lesson.teacherView}>
      {lesson.phase === "over" ? (
        <ReportPage lesson={lesson} onOpen={open} />
      ) : (
        <LessonUnderWay lesson={lesson} onOpen={open} />
      )}
      {pupil && <PupilDialog key={pupil.id} lesson={lesson} pupil={pupil} onClose={() => open(null)} />}
    </Private>
  );
}
