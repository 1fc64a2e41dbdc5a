import type { Link } from "../../../../shared/protocol/link.ts";
import type { Result } from "../../../../shared/room/result.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import type { SeatView, Snapshot, View } from "../../../../shared/room/view.ts";

/** Looks first: a try whose answer was lost may have added a seat to the `seatCount` that this device knows of. */
export async function takeSeat(link: Link, code: string, who: Person, seatCount: number): Promise<Result<unknown>> {
  const room = await link.request("room:watch", { code });
  if (!room.ok || room.value.me.seats.length > seatCount) return room;
  return link.request("room:command", { code, command: { type: "sit", ...who } });
}

export function takenCharacters({ seats }: View, except?: number): SeatView["character"][] {
  return seats.flatMap(({ kind, character }, seat) => (kind === "open" || seat === except ? [] : [character]));
}

/** A phone that is played in front of a TV. It leaves the board and the sound to the TV. */
export function isController({ view, me }: Snapshot): boolean {
  return view.tv && me.seats.length > 0 && !me.isHost;
}
