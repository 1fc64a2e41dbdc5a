import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as z from "zod/mini";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { useBackend } from "../../../backend/backend.ts";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { preference } from "../../../storage/preferences.ts";
import { Notice } from "../../../ui/notice.tsx";
import type { Frame } from "../playback/playback.ts";
import { MoveList } from "./log.tsx";

const t = phrases("game");

/** How many of a game's moves this device had seen when it last acted. It outlasts a reload. */
const lastSeen = preference("last-seen", z.object({ gameId: z.string(), moves: z.number() }), { gameId: "", moves: 0 });

/** Fewer moves than this are followed well enough in the log. */
const LONG_ABSENCE = 6;

/** Gives a function that notes how many of this game's moves the player knows. Only `MissedMoves` is redrawn by it. */
export function useMarkSeen({ view: { gameId }, me, moves }: Snapshot): (known: number) => void {
  const canBePlayedFor = useBackend().hasNetwork && me.seats.length > 0;
  const markSeen = (known: number): void => void (canBePlayedFor && lastSeen.set({ gameId, moves: known }));
  useEffect(() => void (lastSeen.get().gameId !== gameId && markSeen(moves.length)), [canBePlayedFor]);
  return markSeen;
}

/** After a long absence, the log opens over the board until the player closes it or rolls. */
export function MissedMoves({ snapshot, frame: { moves } }: { snapshot: Snapshot; frame: Frame }): JSX.Element | null {
  const { view, me } = snapshot;
  const seen = useValue(lastSeen);
  const missed = seen.gameId === view.gameId ? moves.slice(seen.moves) : [];
  const playedFor = missed.filter(({ seat }) => me.seats.includes(seat)).length;
  if (missed.length < LONG_ABSENCE || playedFor === 0) return null;

  const close = (): void => lastSeen.set({ ...seen, moves: moves.length });
  return (
    <div class="missed-moves paper">
      <Notice icon="moon" text={t.game.playedFor(playedFor)} onClose={close} />
      <MoveList view={view} moves={moves} from={seen.moves} />
    </div>
  );
}
