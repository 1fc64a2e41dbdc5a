import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as z from "zod/mini";
import type { Snapshot, View } from "../../../../shared/room/view.ts";
import { useBackend } from "../../../backend/backend.ts";
import { useValue } from "../../../browser/observable.ts";
import { t } from "../../../i18n/i18n.ts";
import { preference } from "../../../storage/preferences.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import type { Frame } from "../playback/playback.ts";
import { MoveList } from "./log.tsx";

/** How many of a game's moves this device had seen when it last acted. It outlasts a reload. */
const lastSeen = preference("last-seen", z.object({ gameId: z.string(), moves: z.number() }), { gameId: "", moves: 0 });

/** Fewer moves than this are followed well enough in the log. */
const LONG_ABSENCE = 6;

export interface Absence {
  /** The first move that this device missed. */
  from: number;
  /** The rolls made for its players since then, or 0 unless it has missed many. */
  playedFor: number;
  /** The player is back, and knows the game's first `moves`. */
  end(moves: number): void;
}

export function useAbsence({ view: { gameId }, me }: Snapshot, { moves }: Frame): Absence {
  const seen = useValue(lastSeen);
  const canBePlayedFor = useBackend().hasNetwork && me.seats.length > 0;
  const end = (known: number): void => void (canBePlayedFor && lastSeen.set({ gameId, moves: known }));
  useEffect(() => void (seen.gameId !== gameId && end(moves.length)), [canBePlayedFor]);

  const missed = seen.gameId === gameId ? moves.slice(seen.moves) : [];
  const playedFor = missed.length < LONG_ABSENCE ? 0 : missed.filter(({ seat }) => me.seats.includes(seat)).length;
  return { from: seen.moves, playedFor, end };
}

/** The log, opened over the board until the player closes it or rolls. */
export function MissedMoves({ view, frame, absence }: { view: View; frame: Frame; absence: Absence }): JSX.Element {
  return (
    <div class="absence paper">
      <Notice icon="moon" text={t.game.playedFor(absence.playedFor)}>
        <IconButton icon="close" look="plain" label={t.common.close} onClick={() => absence.end(frame.moves.length)} />
      </Notice>
      <MoveList view={view} moves={frame.moves} from={absence.from} />
    </div>
  );
}
