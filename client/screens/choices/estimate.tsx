import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pacing, Players } from "../../../shared/odds/minutes.ts";
import { Icon } from "../../art/icon.tsx";
import { sleep } from "../../browser/sleep.ts";
import { t } from "../../i18n/i18n.ts";
import "./choices.css";

interface EstimateProps extends Players {
  settings: Pacing & { timeLimit?: number; match?: number };
}

function describe(minutes: number, { timeLimit = 0, match = 0 }: EstimateProps["settings"]): string {
  const limit = Math.ceil(timeLimit / 60);
  const length = limit > 0 && limit <= minutes ? t.setup.byClock(limit) : t.setup.minutes(minutes);
  return match > 0 ? t.setup.eachGame(length) : length;
}

/** How long a game will take. It is calculated after the screen is drawn, so that it never delays it. */
export function Estimate({ settings, humans, computers }: EstimateProps): JSX.Element {
  const { board, rules, pace, counting, questions } = settings;
  const [minutes, setMinutes] = useState<number | null>(null);
  useEffect(() => {
    sleep(0)
      .then(() => import("../../../shared/odds/minutes.ts"))
      .then(
        ({ expectedMinutes }) => setMinutes(Math.max(1, Math.round(expectedMinutes(settings, { humans, computers })))),
        () => setMinutes(null),
      );
  }, [board, rules, pace, counting, !questions, humans, computers]);
  return (
    <p class="estimate row">
      <Icon name="clock" />
      <span>{minutes === null ? "…" : describe(minutes, settings)}</span>
    </p>
  );
}
