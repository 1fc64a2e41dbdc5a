import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useBackend, useServer } from "../../backend/backend.ts";
import { useLibrary } from "../../backend/library.ts";
import { goInstead, route } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { isolated } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Switch } from "../../ui/choice.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { ClassOptions, MinutesChoice, minutesOf } from "../choices/class-options.tsx";
import { LESSON_TURN_SECONDS, lastPlan, remember } from "../choices/last-plan.ts";
import { type Plan, type PlannedSettings, roomRequestOf, withSettings } from "../choices/plan.ts";
import { QuestionChoice } from "../choices/question-choice.tsx";
import { withItems } from "../choices/set-choice.tsx";
import { useLatestBoard } from "../choices/use-latest-board.ts";
import { useRequestId } from "../choices/use-request-id.ts";
import { Page } from "../common/page.tsx";
import { Refused } from "../common/refused.tsx";
import { LessonList } from "./lesson-list.tsx";
import { ClassChoice } from "./planning/class-choice.tsx";
import "./planning/planning.css";

const t = phrases("lesson");
const TURN_SECONDS = [15, 30, 60];

/** A report's plan to practise what was missed. It names its lesson if any pupil there had their own topic. */
type Draft = Plan & { practises?: string };

function LessonSetup({ draft }: { draft: Draft | undefined }): JSX.Element {
  const backend = useBackend();
  const listed = useAnswer("lesson:list", {});
  const lessons = listed?.ok ? listed.value : [];
  const classes = useLibrary("class").items;
  const [chosen, setPlan] = useState<Plan>(() => {
    const last = lastPlan(backend, "lesson");
    return draft ? { minutes: last.minutes, ...draft } : last;
  });
  const practises = chosen.settings.questions === draft?.settings.questions ? draft.practises : undefined;
  const plan = { ...useLatestBoard(chosen), practises };
  const idOf = useRequestId();
  const { settings, classId = "" } = plan;
  const list = classes.find(({ id }) => id === classId);

  const choose = (changes: Partial<PlannedSettings>): void => setPlan(withSettings(plan, changes));
  const notes = [
    settings.turnTimer !== LESSON_TURN_SECONDS && `${t.lesson.turnTimer} ${t.setup.seconds(settings.turnTimer)}`,
    settings.counting && t.setup.counts,
    !settings.practice && t.lesson.onePerTurn,
  ];

  async function create(): Promise<void> {
    const setUpAt = route.get();
    const whole = await withItems(backend, plan);
    if (!whole) return;
    const setId = settings.questions && "id" in settings.questions ? settings.questions.id : undefined;
    const request = {
      settings: roomRequestOf(whole).settings,
      minutes: minutesOf(plan),
      classId: list?.id,
      setId,
      practises,
    };
    const requestId = idOf(request);
    const made = await valueOrToast(backend.request("lesson:create", { ...request, requestId }));
    if (!made) return;
    remember(plan);
    if (route.get() === setUpAt) goInstead({ screen: "room", code: made.code });
  }

  const footer = (
    <Button icon="qr" look="main" onClick={create}>
      {t.setup.startInviting}
      {list?.value.name && ` · ${isolated(list.value.name)}`}
    </Button>
  );
  return (
    <Page title={t.home.lesson} footer={footer}>
      <LessonList title={t.lesson.underWay} lessons={lessons.filter(({ phase }) => phase !== "over")} draft={plan} />
      <div class="spread">
        <section class="card stack">
          <QuestionChoice plan={plan} onChange={setPlan} />
          {practises && <p class="soft">{t.lesson.ownTopicsKept}</p>}
        </section>
        <section class="card stack stack-wide">
          <MinutesChoice plan={plan} onChange={setPlan} />
          <ClassChoice plan={plan} onChange={setPlan} />
        </section>
      </div>
      <ClassOptions plan={plan} onChange={setPlan} notes={notes}>
        <Choice
          label={t.lesson.turnTimer}
          options={TURN_SECONDS}
          value={settings.turnTimer}
          onChange={(turnTimer) => choose({ turnTimer })}
        >
          {t.setup.seconds}
        </Choice>
        <Switch icon="again" on={settings.practice} onChange={(practice) => choose({ practice })}>
          {t.lesson.keepAsking}
        </Switch>
        <Switch icon="hand" on={settings.counting} onChange={(counting) => choose({ counting })}>
          {t.lesson.counting}
        </Switch>
      </ClassOptions>
      <LessonList title={t.lesson.past} lessons={lessons.filter(({ phase }) => phase === "over")} draft={plan} />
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
