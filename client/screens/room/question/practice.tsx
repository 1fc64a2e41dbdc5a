import type { JSX } from "preact";
import type { PastAnswer, SeatView } from "../../../../shared/room/view.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { QuestionPicture } from "../../choices/question-picture.tsx";
import { Prompt } from "../../choices/question-text.tsx";
import { ANSWER_GROUPS, type AnswerGroup, groupAnswers } from "./answer-groups.ts";
import { LetteredOptions } from "./inputs.tsx";
import "./practice.css";

const t = phrases("questions");
const ICONS: Record<AnswerGroup, IconName> = { revise: "again", learned: "star", known: "check" };

interface PracticeProps {
  answers: readonly PastAnswer[];
  seats: readonly SeatView[];
}

/** For each of this device's players, what they got right and what to practise. */
export function Practice({ answers, seats }: PracticeProps): JSX.Element {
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
  const groups = groupAnswers(answers);
  return (
    <section class="stack practice">
      <div class="with-start">
        <Face character={player.character} mood="happy" />
        <div>
          <h3>{nameOf(player)}</h3>
          <p>
            {right > 0 && t.practice.score(right, answers.length)}
            {right === answers.length && ` · ${t.practice.perfect}`}
          </p>
        </div>
      </div>
      {ANSWER_GROUPS.filter((group) => groups[group].length > 0).map((group) => (
        <div key={group} class={`practice-${group}`}>
          <h4 class="row">
            <Icon name={ICONS[group]} />
            {t.practice[group]}
          </h4>
          <ul class="chips">
            {groups[group].map((each, index) => (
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
export function Fact({ prompt, picture, answer, options, letters }: PastAnswer): JSX.Element {
  const sum = /^\d+ [+−×÷] \d+$/.test(prompt) ? `${prompt} = ?` : prompt;
  if (picture || !/^\d+ ?[+−×÷] ?(\d+ ?= ?\?|\? ?= ?\d+)$/.test(sum)) {
    return (
      <>
        <Prompt text={prompt} />
        {picture && <QuestionPicture picture={picture} />}
        {letters && (
          <p>
            <LetteredOptions options={options} letters={letters} />
          </p>
        )}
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
