import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Move } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import { t } from "../../../i18n/i18n.ts";
import { describeMove } from "../../../i18n/sentences.ts";
import { Face } from "../../../ui/face.tsx";
import "./log.css";

const LATEST = 16;

/** A live region: a screen reader says each move once, as it is added. The newest is drawn on top. */
export function Log({ view, moves }: { view: View; moves: readonly Move[] }): JSX.Element {
  return useMemo(() => {
    const first = Math.max(0, moves.length - LATEST);
    return (
      <div class="log" role="log" aria-label={t.game.log} aria-relevant="additions" data-empty={t.game.noMoves}>
        {moves.slice(first).map((move, index) => (
          <p
            key={first + index}
            data-roll={first + index + 1}
            data-seat={move.seat}
            data-die={move.die}
            data-to={move.to ?? 0}
          >
            <Face character={view.seats[move.seat]?.character ?? "robot"} />
            <span>{describeMove(view, move)}</span>
          </p>
        ))}
      </div>
    );
  }, [moves, view.seats, t]);
}
