import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { FEWEST_SEATS, MOST_SEATS } from "../../../shared/game/game.ts";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { useBackend } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { useClicker } from "../../browser/use-clicker.ts";
import { phrases } from "../../i18n/i18n.ts";
import { preference } from "../../storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Face } from "../../ui/face.tsx";
import { ClassOptions, MinutesChoice, minutesOf } from "../choices/class-options.tsx";
import { LESSON_QUESTIONS, lastPlan, remember, withRemembered } from "../choices/last-plan.ts";
import { type Plan, withSettings } from "../choices/plan.ts";
import { QuestionChoice } from "../choices/question-choice.tsx";
import { withItems } from "../choices/set-choice.tsx";
import { useLatestBoard } from "../choices/use-latest-board.ts";
import { Page } from "../common/page.tsx";
import "./teams-setup.css";

const t = phrases("teams", "lesson");

const teamCount = preference("teams", z.int().check(z.gte(FEWEST_SEATS), z.lte(MOST_SEATS)), MOST_SEATS);

interface TeamsSetupProps {
  /** A game to play again, or to practise. */
  first?: Plan;
  onDone(plan: Plan): Promise<void>;
}

/** It shares its choices with a lesson's set-up, so a class finds its last topic however it plays. */
export function TeamsSetup({ first, onDone }: TeamsSetupProps): JSX.Element {
  const backend = useBackend();
  const count = useValue(teamCount);
  const [chosen, setPlan] = useState(() => {
    const last = lastPlan(backend, "lesson");
    const { settings, boardId } = first ? withRemembered(backend, { ...first, seats: [] }) : last;
    const { questions, board, rules, pace, dieStyle } = settings;
    return withSettings(
      { ...last, boardId },
      { questions: questions ?? LESSON_QUESTIONS, board, rules, pace, dieStyle },
    );
  });
  const plan = useLatestBoard(chosen);

  async function start(): Promise<void> {
    const whole = await withItems(backend, plan);
    if (!whole) return;
    remember(plan);
    await onDone({
      settings: { ...whole.settings, teams: true, timeLimit: minutesOf(plan) * 60, counting: false },
      seats: Array.from({ length: count }, () => ({ kind: "human" })),
    });
  }

  // Elsewhere on this page the arrow keys choose options.
  useClicker({ next: () => (document.activeElement as HTMLElement).click() }, ".page-footer");

  const footer = (
    <Button icon="play" look="main" focus onClick={start}>
      {t.setup.start}
    </Button>
  );
  return (
    <Page title={t.teams.title} footer={footer}>
      <div class="spread">
        <section class="card stack stack-wide team-count">
          <Choice label={t.teams.howMany} options={[2, 3, 4]} value={count} onChange={teamCount.set} />
          <ul class="centred-line">
            {ANIMALS.slice(0, count).map((character) => (
              <li key={character}>
                <Face character={character} mood="happy" />
                {t.characters[character]}
              </li>
            ))}
          </ul>
          <MinutesChoice plan={plan} onChange={setPlan} />
        </section>
        <section class="card stack">
          <QuestionChoice required plan={plan} onChange={setPlan} />
        </section>
      </div>
      <ClassOptions plan={plan} onChange={setPlan} />
      {!backend.hasNetwork && <p class="soft">{t.teams.needsProgram}</p>}
    </Page>
  );
}
