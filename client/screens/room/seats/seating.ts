import { useEffect, useRef } from "preact/hooks";
import type { Link } from "../../../../shared/protocol/link.ts";
import type { Result } from "../../../../shared/room/result.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import type { Me, SeatView, View } from "../../../../shared/room/view.ts";
import { t } from "../../../i18n/i18n.ts";
import { showToast } from "../../../ui/toast.tsx";

/** Looks first: a try whose answer was lost may have added a seat to the `held` that this device knows of. */
export async function takeSeat(link: Link, code: string, who: Person, held: number): Promise<Result<unknown>> {
  const room = await link.request("room:watch", { code });
  if (!room.ok || room.value.me.seats.length > held) return room;
  return link.request("room:command", { code, command: { type: "sit", ...who } });
}

export function takenCharacters({ seats }: View, except?: number): SeatView["character"][] {
  return seats.flatMap(({ kind, character }, seat) => (kind === "open" || seat === except ? [] : [character]));
}

/** A seat or a claim can go by someone else's tap, and the screen would otherwise change without a word. */
export function useSeatLossToast(me: Me | undefined): void {
  const before = useRef(me);
  useEffect(() => {
    const was = before.current;
    before.current = me;
    if (!was || !me || me.seats.length > 0) return;
    if (was.seats.length > 0) showToast(t.lobby.seatLost);
    else if (was.claim !== undefined && me.claim === undefined) showToast(t.together.claimRefused);
  }, [me]);
}
