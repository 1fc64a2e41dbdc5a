import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import type { SeatView } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Face } from "../../../ui/face.tsx";
import { Name } from "../../../ui/name.tsx";
import "./chart.css";

const t = phrases("review", "game");

/** By seat, so that the lines differ in more than colour. */
const DASHES = ["none", "8 6", "0.1 5.5", "11 6 0.1 6"];
/** Faces whose chances are nearer than this would hide each other. */
const FACE_HEIGHT = 0.16;

function Line({ seats, seat, path }: { seats: readonly SeatView[]; seat: number; path: string }): JSX.Element {
  const stroke = colourOf(seats[seat]?.character ?? "robot");
  return <path class="chart-line" d={path} stroke={stroke} stroke-dasharray={DASHES[seat]} />;
}

/** How many faces to the side each seat's face stands, to keep clear of those before it. */
function sidesteps(chances: readonly number[]): number[] {
  const steps: number[] = [];
  for (const chance of chances) {
    const taken = steps.filter((_, other) => Math.abs((chances[other] as number) - chance) < FACE_HEIGHT);
    steps.push([0, 1, 2].find((step) => !taken.includes(step)) ?? 3);
  }
  return steps;
}

interface ChartProps {
  seats: readonly SeatView[];
  /** By roll, then by seat. */
  chances: number[][];
  roll: number;
  turningRoll: number | null;
  onRoll(roll: number): void;
}

/** Everyone's chances, with their faces just ahead of the roll that is shown. */
export function Chart({ seats, chances, roll, turningRoll, onRoll }: ChartProps): JSX.Element {
  const rolls = chances.length - 1;
  const now = chances[roll] as number[];
  const steps = sidesteps(now);
  const inwards = roll > 0.8 * rolls ? -1 : 1;
  const across = (at: number): string => `${(100 * at) / rolls}%`;
  const paths = useMemo(
    () =>
      seats.map(
        (_, seat) => `M${chances.map((each, at) => `${at},${(1 - (each[seat] as number)).toFixed(3)}`).join(" ")}`,
      ),
    [chances],
  );

  function follow(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = (event.currentTarget.firstChild as Element).getBoundingClientRect();
    onRoll(Math.round(((event.clientX - left) / width) * rolls));
  }

  return (
    <div
      class="chart"
      role="img"
      aria-label={t.story.chart}
      onPointerDown={follow}
      onPointerMove={follow}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="chart-plot">
        {[100, 50, 0].map((level) => (
          <span key={level} class="chart-level" style={{ bottom: `${level}%` }}>
            <span>{level}%</span>
          </span>
        ))}
        {turningRoll && (
          <span class="chart-turn" style={{ left: across(turningRoll - 1), width: across(1) }}>
            <Icon name="star" />
          </span>
        )}
        <svg viewBox={`0 0 ${rolls} 1`} preserveAspectRatio="none" aria-hidden="true">
          {paths.map((path, seat) => (
            <Line key={seat} seats={seats} seat={seat} path={path} />
          ))}
        </svg>
        <span class="chart-now" style={{ left: across(roll) }}>
          {seats.map(({ character }, seat) => (
            <span
              key={seat}
              style={{ bottom: `${100 * (now[seat] as number)}%`, "--aside": inwards * (steps[seat] as number) }}
            >
              <Face character={character} />
            </span>
          ))}
        </span>
      </div>
    </div>
  );
}

export function Legend({ seats, chances }: { seats: readonly SeatView[]; chances: string[] }): JSX.Element {
  return (
    <ul class="legend equal-columns" aria-label={t.game.odds}>
      {seats.map((player, seat) => (
        <li key={seat} class="with-start">
          <Face character={player.character} />
          <Name player={player} among={seats} /> <strong>{chances[seat]}</strong>
          <svg aria-hidden="true">
            <Line seats={seats} seat={seat} path="M2,3H400" />
          </svg>
        </li>
      ))}
    </ul>
  );
}
