import type { JSX } from "preact";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { Confetti } from "../../../art/confetti.tsx";
import { Drawing, GOLD, outlined, Picture, star } from "../../../art/drawing.tsx";
import { Ladder } from "../../../art/ladder.tsx";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { memo } from "../../../ui/memo.tsx";
import { Name } from "../../../ui/name.tsx";
import { FittedList } from "./fitted-list.tsx";

const t = phrases("lesson");

const MOST_STARS_DRAWN = 5;

/** The class's right answers, and how many make one ladder. Each ladder climbed earns a star. */
function climbOf({ pupils }: Overview): { right: number; height: number; stars: number } {
  const right = pupils.reduce((sum, pupil) => sum + pupil.right, 0);
  const height = pupils.length > 8 ? 100 : 25;
  return { right, height, stars: Math.floor(right / height) };
}

const Star = memo(() => (
  <Picture name="class-star">
    <Drawing marks={outlined([[star(0, 2, 29), GOLD]], 4)} />
  </Picture>
));

function Stars({ count }: { count: number }): JSX.Element | null {
  if (count === 0) return null;
  const isMany = count > MOST_STARS_DRAWN;
  return (
    <p class="class-stars centred-wrapping" role="img" aria-label={t.lesson.laddersClimbed(count)} dir="ltr">
      {Array.from({ length: isMany ? 1 : count }, (_, index) => (
        <Star key={index} />
      ))}
      {isMany && `× ${count}`}
    </p>
  );
}

const Rungs = memo(() => (
  <Picture name="overlay" view="-0.3 -0.2 0.6 3.2">
    <Ladder from={{ x: 0, y: 2.8 }} to={{ x: 0, y: 0 }} />
  </Picture>
));

const Climber = memo(() => <Standing character="fox" mood="happy" />);

export function ClassLadder({ lesson }: { lesson: Overview }): JSX.Element {
  const { right, height, stars } = climbOf(lesson);
  return (
    <section class="class-ladder flex-column" aria-label={t.lesson.rightAnswers}>
      <p class="class-goal centred-wrapping" aria-hidden="true">
        <Star />
        {(stars + 1) * height}
      </p>
      <div class="class-climb" aria-hidden="true">
        <Rungs />
        <div
          key={stars}
          class="class-climber overlay"
          style={{ transform: `translateY(${(-78 * (right % height)) / height}%)` }}
        >
          <span>
            <Climber />
          </span>
        </div>
      </div>
      <p class="class-count">
        <strong>{right}</strong> {t.lesson.rightAnswers}
      </p>
      <Stars count={stars} />
    </section>
  );
}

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
