import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Overview, Report } from "../../../../shared/lesson/views.ts";
import { useAnswer, useBackend } from "../../../backend/backend.ts";
import { go } from "../../../browser/navigation.ts";
import { language, phrases } from "../../../i18n/i18n.ts";
import { bareNameOf, isolated } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { valueOrToast } from "../../../ui/toast.tsx";
import { QuestionPicture } from "../../choices/question-picture.tsx";
import { Prompt } from "../../choices/question-text.tsx";
import { SaveTable } from "../../choices/saving/save-table.tsx";
import { Page } from "../../common/page.tsx";
import { usePrinting } from "../../common/printing.ts";
import { DeleteLesson, useSend } from "../controls.tsx";
import { dateOf, dayOf, titleOf } from "../lesson-names.ts";
import { shareText, totalOf } from "./scores.ts";
import { Grid, PupilTable, reportTable } from "./tables.tsx";
import "./report.css";

const t = phrases("lesson");

const MOST_MISSED_SHOWN = 10;

function MostMissed({ report: { pupils, questions } }: { report: Report }): JSX.Element {
  const words = t.lessonReport;
  const missed = [...questions.entries()].filter(([, { answered, right }]) => right < answered);
  const askedOf = (place: number): string[] =>
    pupils.filter(({ marks }) => marks.some(([at]) => at === place)).map((pupil) => isolated(bareNameOf(pupil)));
  if (missed.length === 0) return <p>{words.noneMissed}</p>;
  return (
    <ol class="lesson-missed">
      {missed
        .slice(0, MOST_MISSED_SHOWN)
        .map(([place, { item, prompt, picture, answered, right, answer, commonestWrong }]) => (
          <li key={place} class="with-end">
            <strong>
              <Prompt text={prompt} />
            </strong>
            <span class="lesson-missed-count pill">{words.missed(answered - right, answered)}</span>
            {picture && <QuestionPicture picture={picture} />}
            {item === null && (
              <p>
                {t.lesson.ownTopic}: <b translate={false}>{askedOf(place).join(t.common.comma)}</b>
              </p>
            )}
            <p>
              {words.answer}:{" "}
              <b>
                <Prompt text={answer} />
              </b>
            </p>
            {commonestWrong !== null && (
              <p>
                {words.commonestWrong}:{" "}
                <b>
                  <Prompt text={commonestWrong} />
                </b>
              </p>
            )}
          </li>
        ))}
    </ol>
  );
}

interface ReportProps {
  lesson: Overview;
  onOpen(pupil: string): void;
}

function ReportBody(props: ReportProps & { report: Report; onOpenAbsent(name: string): void }): JSX.Element {
  const { lesson, report, onOpen, onOpenAbsent } = props;
  const backend = useBackend();
  const words = t.lessonReport;
  const total = totalOf(report.pupils);
  const classId = lesson.class?.id;
  const figures = [
    [words.pupils, report.pupils.length],
    ...(lesson.questions
      ? [
          [words.answered, total.answered],
          [words.share, shareText(total)],
        ]
      : [[t.lesson.gamesPlayed, lesson.games]]),
  ];

  async function practise(): Promise<void> {
    const found = await valueOrToast(backend.request("lesson:missed", { code: lesson.code }));
    if (!found) return;
    const questions = { kind: "set", name: words.missedSet(dateOf(lesson, false)), items: found.items };
    const practises = lesson.pupils.some(({ topic }) => topic !== undefined) ? lesson.code : undefined;
    const settings = { questions, ...found.settings };
    go({ screen: "lesson", draft: { settings, seats: [], classId, practises } });
  }

  return (
    <>
      <section class="card lesson-summary report-heading centred-wrapping">
        <div>
          <h2>{titleOf(lesson)}</h2>
          <p class="soft">{[dateOf(lesson), t.common.lesson(lesson.code)].join(" · ")}</p>
        </div>
        <dl class="centred-wrapping">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </section>
      <div class="buttons">
        {total.right < total.answered && (
          <Button icon="again" look="main" onClick={practise}>
            {words.practise}
          </Button>
        )}
        <Button icon="print" onClick={() => print()}>
          {t.common.print}
        </Button>
        <SaveTable name={`lesson-${dayOf(lesson)}-${lesson.code}`} rows={() => reportTable(report)} />
        {classId && (
          <Button icon="chart" onClick={() => go({ screen: "progress", id: classId })}>
            {t.progress.title}
          </Button>
        )}
      </div>
      <div class="spread">
        {total.answered > 0 && (
          <section class="card stack">
            <h2>{words.mostMissed}</h2>
            <MostMissed report={report} />
          </section>
        )}
        <section class="card stack">
          <h2>{words.pupils}</h2>
          <PupilTable report={report} onOpen={onOpen} onOpenAbsent={onOpenAbsent} />
        </section>
      </div>
      {total.answered > 0 && (
        <div class="card stack lesson-grid-card">
          <h2>{words.grid}</h2>
          <p class="soft">{words.gridHint}</p>
          <Grid report={report} />
        </div>
      )}
    </>
  );
}

export function ReportPage({ lesson, onOpen }: ReportProps): JSX.Element {
  const send = useSend(lesson.code);
  const [absent, openAbsent] = useState("");
  const [erased, setErased] = useState("");
  const names = [erased, ...lesson.pupils.map(({ name }) => name)].join("\n");
  const answer = useAnswer("lesson:report", { code: lesson.code }, { refresh: names });
  const report = useMemo(() => {
    if (!answer?.ok) return null;
    const { compare } = new Intl.Collator(language.get(), { numeric: true });
    return { ...answer.value, pupils: [...answer.value.pupils].sort((one, other) => compare(one.name, other.name)) };
  }, [answer]);
  usePrinting();
  return (
    <Page title={t.lessonReport.title}>
      {answer && !answer.ok && (
        <p class="card message" role="alert">
          {t.reasons[answer.reason]}
        </p>
      )}
      {report && <ReportBody lesson={lesson} report={report} onOpen={onOpen} onOpenAbsent={openAbsent} />}
      {absent && (
        <Confirm
          question={t.lesson.askRemove(isolated(absent))}
          hint={t.lesson.removeHint}
          yes={t.lesson.remove}
          onYes={async () => (await send({ type: "remove-absent", name: absent })) && setErased(absent)}
          onClose={() => openAbsent("")}
        />
      )}
      {answer && (
        <div class="buttons">
          <DeleteLesson code={lesson.code} />
        </div>
      )}
    </Page>
  );
}
