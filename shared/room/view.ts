import * as z from "zod/mini";
import { Count, Game, Move, SeatIndex } from "../game/game.ts";
import { Phase, type Room } from "./room.ts";
import { Seat } from "./seats.ts";
import { Settings } from "./settings.ts";

export const SeatView = z.extend(z.omit(Seat, { device: true }), { isHost: z.boolean() });
export type SeatView = z.infer<typeof SeatView>;

/** All that a watcher may see of a room. It is flat, so that a diff is a choice of its fields. */
export const View = z.object({
  ...Settings.shape,
  ...Game.shape,
  phase: Phase,
  gameId: z.string(),
  first: SeatIndex,
  seats: z.array(SeatView),
});
export type View = z.infer<typeof View>;

export const Diff = z.object({
  code: z.string(),
  from: Count,
  to: Count,
  changed: z.partial(View),
  move: z.optional(Move),
});
export type Diff = z.infer<typeof Diff>;

function seatViews({ seats, host }: Room): SeatView[] {
  return seats.map(({ device, ...seat }) => ({ ...seat, isHost: device === host }));
}

function stage({ phase, gameId, first }: Room): Pick<View, "phase" | "gameId" | "first"> {
  return { phase, gameId, first };
}

export function viewOf(room: Room): View {
  return { ...room.settings, ...room.game, ...stage(room), seats: seatViews(room) };
}

/** The fields of the view that differ. Parts of the room that were not replaced are not looked at. */
export function changesBetween(before: Room, after: Room): Partial<View> {
  const changed: Record<string, unknown> = {};
  const compare = (old: Partial<View>, next: Partial<View>): void => {
    if (old === next) return;
    for (const field of Object.keys(next) as (keyof View)[]) {
      if (!sameJson(old[field], next[field])) changed[field] = next[field];
    }
  };
  compare(before.game, after.game);
  compare(before.settings, after.settings);
  compare(stage(before), stage(after));
  if (before.seats !== after.seats) compare({ seats: seatViews(before) }, { seats: seatViews(after) });
  return changed;
}

export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => sameJson(item, other[index]));
  }
  return typeof one === "object" && JSON.stringify(one) === JSON.stringify(other);
}
