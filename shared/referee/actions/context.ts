import type { Move } from "../../game/game.ts";
import type { Random } from "../../game/random.ts";
import type { Marked } from "../../questions/question.ts";
import type { PresenceState } from "../../room/presence.ts";
import type { Result } from "../../room/result.ts";
import type { Room } from "../../room/room.ts";

/** All that an action may know. The time and the dice are passed in, so actions stay pure. */
export interface CommandContext {
  room: Room;
  moves: readonly Move[];
  presence: PresenceState;
  now: number;
  random: Random;
  rollDie: () => number;
}

/** The present turn's wait begins again, though never before the screens have shown the last move. */
export function freshWait({ presence, now }: CommandContext): Pick<PresenceState, "since"> {
  return { since: Math.max(presence.since, now) };
}

/** What an action changes. Only a change of `room` is saved and gets a version. */
export interface Outcome {
  room?: Partial<Room>;
  presence?: Partial<PresenceState>;
  move?: Move;
  answer?: Marked & { seat: number };
  /** What the sender alone is told. */
  receipt?: { right: boolean; answer: string; extra?: true };
  deleted?: true;
}

export type Action = (context: CommandContext) => Result<Outcome>;
