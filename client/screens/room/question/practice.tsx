import type { JSX } from "preact";
import type { PastAnswer, SeatView } from "../../../../shared/room/view.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { t } from "../../choices/question-phrases.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { byStanding, STANDINGS, type Standing } from "./progress.ts";
import "./practice.css";

const ICONS: Record<Standing, IconName> = { revise: "again", learned: "star", known: "check" };

interface PracticeProps {
  answers: readonly PastAnswer[];
  seats: readonly SeatView[];
}

/** For each of this device's players, what they got right and what to practise. */
export function Practice({ answers, seats }: PracticeProps): JSX.Element | null {
  if (answers.length === 0) return null;
  return (
    <div class="stack stack-wide">
      {seats.map((player, seat) => {
        const own = answers.filter((each) => each.seat === seat);
        return own.length > 0 && <PlayerPractice key={seat} player={player} answers={own} />;
      })}
    </div>
  );
}

function PlayerPractice({ player, answers }: { player: SeatView; answers: PastAnswer[] }): JSX.Element {
  const right = answers.filter((each) => each.right).length;
  const groups = byStanding(answers);
  return (
    <section class="stack practice">
      <div class="practice-top">
        <Face character={player.character} mood="happy" />
        <div>
          <h3>{nameOf(player)}</h3>
          <p>
            {right > 0 && t.practice.score(right, answers.length)}
            {right === answers.length && ` · ${t.practice.perfect}`}
          </p>
        </div>
      </div>
      {STANDINGS.filter((standing) => groups[standing].length > 0).map((standing) => (
        <div key={standing} class={`practice-group practice-${standing}`}>
          <h4 class="row">
            <Icon name={ICONS[standing]} />
            {t.practice[standing]}
          </h4>
          <ul>
            {groups[standing].map((each, index) => (
              <li key={index}>
                <Fact {...each} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

/** A sum is shown whole, as it would be learned. */
function Fact({ prompt, answer }: PastAnswer): JSX.Element {
  const sum = /^\d+ [+−×÷] \d+$/.test(prompt) ? `${prompt} = ?` : prompt;
  if (!/^[\d +−×÷=]*\?[\d =]*$/.test(sum)) {
    return (
      <>
        <Prompt text={prompt} />
        <strong class="practice-answer">
          <Prompt text={answer} />
        </strong>
      </>
    );
  }
  const [before, after] = sum.split("?");
  return (
    <span dir="ltr">
      {before}
      <strong>{answer}</strong>
      {after}
    </span>
  );
}
