import type { JSX } from "preact";
import { go, goBack } from "../../../../browser/navigation.ts";
import { useClicker } from "../../../../browser/use-clicker.ts";
import { language, phrases } from "../../../../i18n/i18n.ts";
import { nameOf } from "../../../../i18n/names.ts";
import { Button } from "../../../../ui/button.tsx";
import { Face } from "../../../../ui/face.tsx";
import { planOf, withSettings } from "../../../choices/plan.ts";
import { sourceName } from "../../../choices/question-names.ts";
import { Page } from "../../../common/page.tsx";
import { usePrinting } from "../../../common/printing.ts";
import type { OpenRoom } from "../../../common/use-room.ts";
import { groupAnswers } from "../../question/answer-groups.ts";
import { Fact } from "../../question/practice.tsx";
import { buttonsIn } from "./clicker.tsx";
import "./report.css";

const t = phrases("game", "lesson", "questions");

/** A clicker turns the pages, and past the last one reaches the buttons. There Back steps, and Next presses. */
function press(isNext: boolean): void {
  const [buttons, at] = buttonsIn(".report-heading");
  // The last is Print, whose dialog a clicker cannot close.
  const following = buttons[(at + 1) % (buttons.length - 1)];
  const before = scrollY;
  if (at < 0) scrollBy(0, (isNext ? 0.8 : -0.8) * innerHeight);
  if (Math.abs(scrollY - before) > 1) return;
  if (isNext && at >= 0) buttons[at]?.click();
  else if (isNext || at >= 0) following?.focus();
  else goBack();
}

/** What each team missed, even if it was right when the question came back. */
export function TeamsReport({ room }: { room: OpenRoom }): JSX.Element {
  const { view, me } = room.snapshot;
  const { answers = [], missed: items = [] } = me;
  const words = t.lessonReport;
  const today = new Date().toLocaleDateString(`${language.get()}-u-nu-latn`, { day: "numeric", month: "short" });
  usePrinting();
  useClicker({ next: () => press(true), back: () => press(false) });

  async function leave(type: "rematch" | "reset"): Promise<void> {
    if (await room.send({ type })) goBack();
  }
  function practise(): void {
    const questions = { kind: "set", name: words.missedSet(today), items } as const;
    go({ screen: "teams", draft: withSettings(planOf(view), { questions }) });
  }
  return (
    <Page title={words.title}>
      <section class="card centred-wrapping report-heading">
        <h2>{view.questions && sourceName(view.questions)}</h2>
        <div class="buttons">
          {items.length > 0 && (
            <Button icon="again" look="main" onClick={practise}>
              {words.practise}
            </Button>
          )}
          <Button icon="play" onClick={() => leave("rematch")}>
            {t.game.rematch}
          </Button>
          <Button icon="plus" onClick={() => leave("reset")}>
            {t.game.newGame}
          </Button>
          <Button icon="print" onClick={() => print()}>
            {t.common.print}
          </Button>
        </div>
      </section>
      <div class="spread report-teams">
        {view.seats.map((team, seat) => {
          const own = answers.filter((each) => each.seat === seat);
          const { revise, learned } = groupAnswers(own);
          return (
            <section key={seat} class="card stack practice practice-revise">
              <div class="with-ends">
                <Face character={team.character} mood="happy" />
                <h2>{nameOf(team)}</h2>
                <p>{t.practice.score(own.filter(({ right }) => right).length, own.length)}</p>
              </div>
              {own.every(({ right }) => right) ? <p>{words.noneMissed}</p> : <h3>{t.practice.revise}</h3>}
              <ul class="chips">
                {[...revise, ...learned].map((each, index) => (
                  <li key={index}>
                    <Fact {...each} />
                  </li>
                ))}
              </ul>
            </section>
          );
        })}
      </div>
    </Page>
  );
}
