import type { JSX } from "preact";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { Confetti } from "../../../art/confetti.tsx";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Name } from "../../../ui/name.tsx";
import { climbOf, Stars } from "./class-ladder.tsx";
import { FittedList } from "./fitted-list.tsx";

const t = phrases("lesson");

/** The whole class takes a bow. Nobody is ranked. */
export function Celebration({ lesson }: { lesson: Overview }): JSX.Element {
  const { pupils, questions, games } = lesson;
  const { right, stars } = climbOf(lesson);
  return (
    <div class="celebration column">
      <h2>{t.lesson.wellDone}</h2>
      <div class="celebration-total centred-wrapping">
        <p class="class-count">
          <strong>{questions ? right : games}</strong> {questions ? t.lesson.rightAnswers : t.lesson.gamesPlayed}
        </p>
        <Stars count={stars} />
      </div>
      <FittedList label={t.lessonReport.pupils} count={pupils.length} ratio={1.08} widths={[3.2, 13]}>
        {pupils.map((pupil, place) => (
          <li key={pupil.id} class="celebration-pupil" style={{ "--delay": `${(place * 0.137) % 1}s` }}>
            <div>
              <Standing character={pupil.character} mood="happy" />
            </div>
            <Name player={pupil} among={pupils} />
          </li>
        ))}
      </FittedList>
      <Confetti />
    </div>
  );
}
