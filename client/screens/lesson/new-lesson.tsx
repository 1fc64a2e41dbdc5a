import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { MOST_MINUTES } from "../../../shared/lesson/commands.ts";
import { chooseSettings, DEFAULT_SETTINGS, SettingChoices } from "../../../shared/room/settings.ts";
import { useAnswer, useBackend, useServer } from "../../backend/backend.ts";
import { useLibrary } from "../../backend/library.ts";
import { goInstead, route } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { preference } from "../../storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Switch } from "../../ui/choice.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { HouseRules } from "../choices/house-rules.tsx";
import { BoardChoice, DieChoice } from "../choices/looks.tsx";
import { PaceChoice } from "../choices/options.tsx";
import { type Plan, type PlannedSettings, roomRequestOf, withBoard, withSettings } from "../choices/plan.ts";
import { QuestionChoice } from "../choices/question-choice.tsx";
import { useLatestBoard } from "../choices/use-latest-board.ts";
import { useRequestId } from "../choices/use-request-id.ts";
import { Page } from "../common/page.tsx";
import { Refused } from "../common/refused.tsx";
import { ClassChoice } from "./planning/class-choice.tsx";
import { LessonList } from "./planning/lesson-list.tsx";
import "./planning/planning.css";

const t = phrases("lesson");
const MINUTES = [5, 10, 15, 20, 30, 45];
const TURN_SECONDS = [15, 30, 60];

const lastLesson = preference(
  "lesson",
  z.object({
    minutes: z.int().check(z.gt(0), z.lte(MOST_MINUTES)),
    classId: z.string(),
    boardId: z.optional(z.string()),
    settings: SettingChoices,
  }),
  { minutes: 15, classId: "", settings: {} },
);

function lastPlan(): Plan {
  const first = {
    ...DEFAULT_SETTINGS,
    turnTimer: 30,
    questions: { kind: "sums" as const, topic: "times" as const, tables: [2, 5, 10] },
  };
  const { settings, boardId } = lastLesson.get();
  const last = chooseSettings(first, settings);
  return { settings: last.ok ? last.value : first, seats: [], boardId };
}

/** A report's plan to practise what was missed. It names its lesson if any pupil there had their own topic. */
type Draft = Plan & { practises?: string };

function LessonSetup({ draft }: { draft: Draft | undefined }): JSX.Element {
  const backend = useBackend();
  const listed = useAnswer("lesson:list", {});
  const lessons = listed?.ok ? listed.value : [];
  const classes = useLibrary("class").items;
  const [chosen, setPlan] = useState(() => draft ?? lastPlan());
  const plan = useLatestBoard(chosen);
  const [minutes, setMinutes] = useState(lastLesson.get().minutes);
  const [classId, setClassId] = useState(lastLesson.get().classId);
  const idOf = useRequestId();
  const { settings, boardId } = plan;
  const practises = settings.questions === draft?.settings.questions ? draft.practises : undefined;
  const choose = (changes: Partial<PlannedSettings>): void => setPlan(withSettings(plan, changes));

  async function create(): Promise<void> {
    const setUpAt = route.get();
    const choices = { ...roomRequestOf(plan).settings, turnTimer: settings.turnTimer };
    const names = classes.find(({ id }) => id === classId)?.value.names;
    const request = { settings: choices, minutes, names, practises };
    const requestId = idOf(request);
    const made = await valueOrToast(backend.request("lesson:create", { ...request, requestId }));
    if (!made) return;
    // A set is too large to keep among the preferences.
    const questions = choices.questions?.kind === "set" ? undefined : choices.questions;
    lastLesson.set({ minutes, classId, boardId, settings: { ...choices, questions } });
    if (route.get() === setUpAt) goInstead({ screen: "room", code: made.code });
  }

  const footer = (
    <Button icon="qr" look="main" onClick={create}>
      {t.setup.startInviting}
    </Button>
  );
  return (
    <Page title={t.home.lesson} footer={footer}>
      <LessonList title={t.lesson.underWay} lessons={lessons.filter(({ phase }) => phase !== "over")} />
      <div class="spread">
        <div class="stack stack-wide">
          <section class="card stack">
            <QuestionChoice value={settings.questions} onChange={(questions) => choose({ questions })} />
            {practises && <p class="soft">{t.lesson.ownTopicsKept}</p>}
          </section>
          <section class="card stack stack-wide">
            <Choice label={t.lesson.minutes} look="segments" options={MINUTES} value={minutes} onChange={setMinutes}>
              {String}
            </Choice>
            <ClassChoice id={classId} onChange={setClassId} />
          </section>
        </div>
        <section class="card stack stack-wide">
          <BoardChoice
            board={settings.board}
            boardId={boardId}
            onChange={(board, id) => setPlan(withBoard(plan, board, id))}
          />
          <DieChoice dieStyle={settings.dieStyle} onChange={(dieStyle) => choose({ dieStyle })} />
        </section>
      </div>
      <section class="card stack">
        <h2>{t.lesson.rules}</h2>
        <div class="spread">
          <div class="stack stack-wide">
            <HouseRules
              rules={settings.rules}
              withQuestions={settings.questions !== null}
              onChange={(rules) => choose({ rules })}
            />
          </div>
          <div class="stack stack-wide">
            <PaceChoice pace={settings.pace} onChange={choose} />
            <Choice
              label={t.lesson.turnTimer}
              look="segments"
              options={TURN_SECONDS}
              value={settings.turnTimer}
              onChange={(turnTimer) => choose({ turnTimer })}
            >
              {t.setup.seconds}
            </Choice>
            <Switch icon="hand" on={settings.counting} onChange={(counting) => choose({ counting })}>
              {t.lesson.counting}
            </Switch>
          </div>
        </div>
      </section>
      <LessonList title={t.lesson.past} lessons={lessons.filter(({ phase }) => phase === "over")} />
    </Page>
  );
}

export function NewLesson({ draft }: { draft: Draft | undefined }): JSX.Element {
  const server = useServer();
  if (!server) return <Page title={t.common.loading} />;
  return server.isOperator ? (
    <LessonSetup draft={draft} />
  ) : (
    <Refused title={t.home.lesson} why={t.lesson.operatorOnly} />
  );
}
