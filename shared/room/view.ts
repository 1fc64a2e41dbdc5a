import * as z from "zod/mini";
import { Count, Game, Move, SeatIndex } from "../game/game.ts";
import { Phase, type Room } from "./room.ts";
import { Seat } from "./seats.ts";
import { Settings } from "./settings.ts";

// Each list below names what may be seen, so a new field of a room stays private until it is added here.
// No schema here has a default, since parsing a diff would fill it in and undo the real value.

export const SeatView = z.extend(
  z.pick(Seat, { kind: true, name: true, named: true, character: true, wins: true, level: true }),
  { isHost: z.boolean() },
);
export type SeatView = z.infer<typeof SeatView>;

const SettingsView = z.pick(Settings, {
  pace: true,
  dieStyle: true,
  listed: true,
  autoRoll: true,
  turnTimer: true,
  board: true,
  rules: true,
});
const GameView = z.pick(Game, { squares: true, turn: true, rollNo: true, winner: true, sixes: true, dice: true });
const StageView = z.object({ phase: Phase, gameId: z.string(), first: SeatIndex });

/** All that any watcher may see of a room. It is flat, so that a diff is a choice of its fields. */
export const View = z.object({
  ...SettingsView.shape,
  ...GameView.shape,
  ...StageView.shape,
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

/** What is private to one device. */
export const Me = z.object({
  seats: z.array(SeatIndex),
  isHost: z.boolean(),
  /** The number of this device's claim, while it waits for an answer. */
  claim: z.optional(Count),
});
export type Me = z.infer<typeof Me>;

export const PresenceView = z.object({
  away: z.array(SeatIndex),
  standIn: z.nullable(SeatIndex),
  /** The game waits for everyone to come back, or for `go-on`. */
  held: z.boolean(),
  /** Time left, not a time of day, since the devices' clocks differ. */
  countdown: z.nullable(z.object({ seat: SeatIndex, ms: z.number() })),
  claims: z.array(z.object({ id: Count, seat: SeatIndex })),
  /** The last save failed. */
  cannotSave: z.boolean(),
});
export type PresenceView = z.infer<typeof PresenceView>;

export const Snapshot = z.object({ version: Count, view: View, moves: z.array(Move), me: Me, presence: PresenceView });
export type Snapshot = z.infer<typeof Snapshot>;

/** Gives a function that copies the fields that `schema` names, and no others. */
function allowList<Shown extends object>(schema: z.ZodMiniType<Shown> & { shape: object }): (source: Shown) => Shown {
  const fields = Object.keys(schema.shape) as (keyof Shown)[];
  return (source) => {
    const shown = {} as Shown;
    for (const field of fields) if (source[field] !== undefined) shown[field] = source[field];
    return shown;
  };
}

const seatView = allowList(SeatView);
const settingsView = allowList(SettingsView);
const gameView = allowList(GameView);
const stageView = allowList(StageView);

function seatViews({ seats, host }: Room): SeatView[] {
  return seats.map((seat) => seatView({ ...seat, isHost: seat.device === host }));
}

export function viewOf(room: Room): View {
  return { ...settingsView(room.settings), ...gameView(room.game), ...stageView(room), seats: seatViews(room) };
}

/** The fields of the view that differ. Parts of the room that were not replaced are not looked at. */
export function changesBetween(before: Room, after: Room): Partial<View> {
  const changed: Record<string, unknown> = {};
  const compare = (old: Partial<View>, next: Partial<View>): void => {
    for (const field of Object.keys(next) as (keyof View)[]) {
      if (!sameJson(old[field], next[field])) changed[field] = next[field];
    }
  };
  compare(before.game, gameView(after.game));
  compare(stageView(before), stageView(after));
  if (before.settings !== after.settings) compare(settingsView(before.settings), settingsView(after.settings));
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
