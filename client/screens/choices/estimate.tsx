import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Playing } from "../../../shared/game/beats.ts";
import type { Players } from "../../../shared/odds/minutes.ts";
import { Icon } from "../../art/icon.tsx";
import { t } from "../../i18n/i18n.ts";
import "./choices.css";

/** How long a game will take. It is calculated after the screen is drawn, so that it never delays it. */
export function Estimate({ settings, humans, computers }: Players & { settings: Playing }): JSX.Element {
  const { board, rules, pace } = settings;
  const [minutes, setMinutes] = useState<number | null>(null);
  useEffect(() => {
    import("../../../shared/odds/minutes.ts").then(
      ({ expectedMinutes }) => setMinutes(Math.max(1, Math.round(expectedMinutes(settings, { humans, computers })))),
      () => setMinutes(null),
    );
  }, [board, rules, pace, humans, computers]);
  return (
    <p class="estimate row">
      <Icon name="clock" />
      <span>{minutes === null ? "…" : t.setup.minutes(minutes)}</span>
    </p>
  );
}
