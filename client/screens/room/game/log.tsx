import type { JSX } from "preact";
import type { Move } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import { t } from "../../../i18n/i18n.ts";
import { describeMove } from "../../../i18n/sentences.ts";
import { Face } from "../../../ui/face.tsx";
import { memo } from "../../../ui/memo.tsx";
import "./log.css";

const LATEST = 16;

type LogProps = Pick<View, "board" | "rules" | "seats"> & { moves: readonly Move[] };

/** A live region: a screen reader says each move once, as it is added. The newest is drawn on top. */
export const Log = memo(({ moves, ...view }: LogProps): JSX.Element => {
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
});
