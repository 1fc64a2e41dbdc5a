import type { JSX } from "preact";
import type { Move } from "../../../../shared/game/game.ts";
import { playersAt } from "../../../../shared/room/room.ts";
import type { View } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Face } from "../../../ui/face.tsx";
import { memo } from "../../../ui/memo.tsx";
import { logLine } from "../load-party.ts";
import "./log.css";

const t = phrases("game");
const LATEST = 16;
const MOST_LISTED = 60;

type LogProps = Pick<View, "board" | "rules" | "seats" | "formerPlayers"> & { moves: readonly Move[] };

function Line({ view, move, index }: { view: Omit<LogProps, "moves">; move: Move; index: number }): JSX.Element {
  return (
    <>
      <Face character={playersAt(view, index)[move.seat]?.character ?? "robot"} />
      <span>{logLine(view, move, index)}</span>
    </>
  );
}

/** The log opened out, from the move at `from`, newest first. */
export function MoveList({ view, moves, from }: { view: View; moves: readonly Move[]; from: number }): JSX.Element {
  const first = Math.max(from, moves.length - MOST_LISTED);
  const lines = moves.slice(first).map((move, index) => (
    <li key={first + index} class="with-start">
      <Line view={view} move={move} index={first + index} />
    </li>
  ));
  if (lines.length === 0) return <p class="soft">{t.game.noMoves}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol class="move-list" tabIndex={0} aria-label={t.game.log}>
      {lines.reverse()}
    </ol>
  );
}

/** A live region: a screen reader says each move once, as it is added. The newest is drawn on top. */
export const Log = memo(({ moves, ...view }: LogProps): JSX.Element => {
  const first = Math.max(0, moves.length - LATEST);
  return (
    <div class="log plate" role="log" aria-label={t.game.log} aria-relevant="additions" data-empty={t.game.noMoves}>
      {moves.slice(first).map((move, index) => (
        <p
          class="with-start"
          key={first + index}
          data-roll={first + index + 1}
          data-seat={move.seat}
          data-die={move.die}
          data-card={move.card}
          data-to={move.to ?? 0}
        >
          <Line view={view} move={move} index={first + index} />
        </p>
      ))}
    </div>
  );
});
