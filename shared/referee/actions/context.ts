import type { Move } from "../../game/game.ts";
import type { Random } from "../../game/random.ts";
import type { Attendance } from "../../room/presence.ts";
import type { Room } from "../../room/room.ts";

/** All that an action may know. The time and the dice are passed in, so actions stay pure. */
export interface Situation {
  room: Room;
  attendance: Attendance;
  now: number;
  random: Random;
  rollDie: () => number;
}

/** The present turn's wait begins again, though never before the screens have shown the last move. */
export function freshWait({ attendance, now }: Situation): Pick<Attendance, "since"> {
  return { since: Math.max(attendance.since, now) };
}

/** What an action changes. Only a change of `room` is saved and gets a version. */
export interface Outcome {
  room?: Partial<Room>;
  attendance?: Partial<Attendance>;
  move?: Move;
  deleted?: true;
}
