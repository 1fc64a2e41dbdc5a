import type { JSX } from "preact";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { Backdrop } from "../../../board/backdrop.tsx";
import { go, goBack } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { FullScreenButton } from "../../../ui/tools.tsx";
import { DeviceNotices } from "../../common/device-notices.tsx";
import { useServerAddress } from "../../common/invitation.tsx";
import { Page, useTitle } from "../../common/page.tsx";
import { Controls, LessonRefused, TimeLeft } from "../controls.tsx";
import { titleOf } from "../lesson-names.ts";
import { EyesOnTheTeacher } from "../pupil/eyes.tsx";
import { useLesson } from "../use-lesson.ts";
import { Celebration, ClassLadder } from "./class-ladder.tsx";
import { FittedList } from "./fitted-list.tsx";
import { Gathering } from "./gathering.tsx";
import { SmallTable } from "./small-table.tsx";
import "./projector.css";
import "./gathering.css";
import "./playing.css";
import "./celebration.css";

const t = phrases("lesson");

/** With more, names would be too small to read. */
const MOST_TABLES_WITH_NAMES = 12;

function Playing({ lesson }: { lesson: Overview }): JSX.Element {
  const { tables, board, questions } = lesson;
  const showsNames = tables.length <= MOST_TABLES_WITH_NAMES;
  return (
    <div class={`projector-playing ${questions ? "projector-with-ladder" : ""}`}>
      <FittedList
        label={t.lesson.tables}
        count={tables.length}
        ratio={showsNames ? 1.36 : 1.14}
        widths={[showsNames ? 7.5 : 5.5, 30]}
      >
        {tables.map((table) => (
          <li key={table.table}>
            <SmallTable board={board} table={table} showsNames={showsNames} />
          </li>
        ))}
      </FittedList>
      {questions && <ClassLadder lesson={lesson} />}
    </div>
  );
}

/** For whoever comes late. */
function SmallInvitation({ code }: { code: string }): JSX.Element {
  const address = useServerAddress();
  return (
    <div class="small-invitation row">
      <QrCode address={`${address}/r/${code}`} />
      <p translate={false}>
        <span class="spoken">{t.lesson.code} </span>
        <strong>{code}</strong>
        <span class="address">{address.replace("http://", "")}</span>
      </p>
    </div>
  );
}

function ProjectedLesson({ lesson }: { lesson: Overview }): JSX.Element {
  const { code, phase } = lesson;
  const isUnderWay = phase === "playing" || phase === "paused";
  const teach = (): void => go({ screen: "teach", code });
  useTitle(t.common.lesson(code));
  return (
    <main class="projector flex-column">
      <Backdrop board={lesson.board} />
      <header class="projector-top wrapping">
        <IconButton icon="back" label={t.common.back} onClick={goBack} />
        {isUnderWay && <TimeLeft lesson={lesson} />}
        {phase !== "paused" && (
          <h1 class={isUnderWay ? "spoken" : undefined} tabIndex={-1} data-focus>
            {titleOf(lesson, t.common.title)}
          </h1>
        )}
        {isUnderWay && lesson.class?.name && <bdi class="projector-class one-line">{lesson.class.name}</bdi>}
        {isUnderWay && !lesson.lastRound && <SmallInvitation code={code} />}
        <div class="buttons">
          {phase === "over" ? (
            <>
              <Button icon="again" look="glass" onClick={() => go({ screen: "lesson" })}>
                {t.lesson.another}
              </Button>
              <Button icon="chart" onClick={teach}>
                {t.lessonReport.title}
              </Button>
            </>
          ) : (
            <>
              <Controls lesson={lesson} />
              <IconButton icon="list" label={t.lesson.teacherView} onClick={teach} />
            </>
          )}
          <span class="projector-full-screen">
            <FullScreenButton />
          </span>
        </div>
      </header>
      <div class="stack projector-notices">
        <DeviceNotices />
      </div>
      {phase === "gathering" && <Gathering lesson={lesson} />}
      {phase === "playing" && <Playing lesson={lesson} />}
      {phase === "paused" && <EyesOnTheTeacher />}
      {phase === "over" && <Celebration lesson={lesson} />}
    </main>
  );
}

/** What the whole class sees. It shows nobody's mistakes, and has no control that deletes. */
export function Projector({ code }: { code: string }): JSX.Element {
  const answer = useLesson("lesson:oversee", code);
  if (!answer) return <Page title={t.common.loading} />;
  return answer.ok ? <ProjectedLesson lesson={answer.value} /> : <LessonRefused code={code} reason={answer.reason} />;
}
