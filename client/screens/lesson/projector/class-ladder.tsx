import type { JSX } from "preact";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { Drawing, GOLD, outlined, Picture, star } from "../../../art/drawing.tsx";
import { Ladder } from "../../../art/ladder.tsx";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { memo } from "../../../ui/memo.tsx";

const t = phrases("lesson");
const MOST_STARS_DRAWN = 5;

/** The class's right answers, and how many make one ladder. Each ladder climbed earns a star. */
export function climbOf({ pupils }: Overview): { right: number; height: number; stars: number } {
  const right = pupils.reduce((sum, pupil) => sum + pupil.right, 0);
  const height = pupils.length > 8 ? 100 : 25;
  return { right, height, stars: Math.floor(right / height) };
}

const Star = memo(() => (
  <Picture name="class-star">
    <Drawing marks={outlined([[star(0, 2, 29), GOLD]], 4)} />
  </Picture>
));

export function Stars({ count }: { count: number }): JSX.Element | null {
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
  <Picture name="class-rungs" view="-0.3 -0.2 0.6 3.2">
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
          class="class-climber"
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
