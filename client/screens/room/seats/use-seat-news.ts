import { useEffect, useRef } from "preact/hooks";
import { policyOf } from "../../../../shared/room/policy.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { announce } from "../../../ui/announcer.tsx";
import { showToast } from "../../../ui/toast.tsx";

type SeatState = "empty" | "away" | "here";

function stateOf({ view, presence }: Snapshot, seat: number): SeatState {
  if (view.seats[seat]?.kind !== "human") return "empty";
  return presence.away.includes(seat) ? "away" : "here";
}

function newsOf(before: Snapshot, now: Snapshot, seat: number): string | undefined {
  const [was, is] = [stateOf(before, seat), stateOf(now, seat)];
  if (was === is) return undefined;
  const name = nameOf((is === "empty" ? before : now).view.seats[seat]);
  if (is === "empty") {
    // A pupil's tablet may be changing table, and before a first roll the others move up.
    const stays = before.me.seats.includes(seat) || now.view.seats.some((each) => nameOf(each) === name);
    return now.view.lesson && stays ? undefined : t.together.left(name);
  }
  // A pupil is seated before their device has reached the table.
  const isArriving = is === "here" && now.view.lesson && !now.moves.some((move) => move.seat === seat);
  if (was === "empty" || isArriving) return t.together.joined(name);
  return is === "away" ? t.together.wentAway(name) : t.together.cameBack(name);
}

/** Seats change by other people's taps. A screen reader hears who comes and goes, and all see that their own has gone. */
export function useSeatNews(snapshot: Snapshot | undefined): void {
  const last = useRef(snapshot);
  useEffect(() => {
    const before = last.current;
    last.current = snapshot;
    if (!before || !snapshot) return;
    const hasLostSeat = before.me.seats.length > 0 && snapshot.me.seats.length === 0;
    const why = snapshot.me.removed ? t.lobby.removed : t.lobby.seatLost;
    if (hasLostSeat && policyOf(snapshot.view).leader === "host") showToast(why);
    for (const seat of new Set([...before.view.seats.keys(), ...snapshot.view.seats.keys()])) {
      const news = newsOf(before, snapshot, seat);
      if (news) announce(news);
    }
  }, [snapshot]);
}
