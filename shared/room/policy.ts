import type { Command } from "./commands.ts";
import type { Room } from "./room.ts";

/** How one kind of room is run. Everything that differs between the kinds is a field here. */
interface Policy {
  /** The countdown before an absent player is rolled for. */
  awayMs: number;
  /** The most that the turn timer gives someone who has let a turn pass, or null for the whole of it. */
  idleMs: number | null;
  /** How long an ending shows before the next game begins by itself, or null if none does. */
  rematchMs: number | null;
  /** Whether a game that everyone has left waits until all are back. */
  waitsForAll: boolean;
  /** Where the host leads, so may the operator and a stand-in. */
  leader: "host" | "lesson";
  commands: "all" | readonly Command["type"][];
  /** The operator may always watch. */
  watchers: "anyone" | "players";
  /** Whether it is in the lists of rooms and of saved games, and may be loaded as a game of its own. */
  standsAlone: boolean;
  /** Whether everyone sees which topic each seat is asked. */
  showsTopics: boolean;
  keepsRecords: boolean;
  /** Whether each seat has questions of its own, or all teams are asked one together. */
  asks: "seats" | "teams";
}

const ORDINARY: Policy = {
  awayMs: 20_000,
  idleMs: null,
  rematchMs: null,
  waitsForAll: true,
  leader: "host",
  commands: "all",
  watchers: "anyone",
  standsAlone: true,
  showsTopics: true,
  keepsRecords: true,
  asks: "seats",
};

/** Teams are not people, so they have no records, and nobody can join or replace one. */
const TEAMS: Policy = {
  ...ORDINARY,
  // biome-ignore format: a list of words
  commands: [
    "reveal", "mark", "skip", "roll", "pick", "roll-for", "start", "pause", "resume", "go-on", "last-round", "rematch",
    "rename", "configure", "adjust", "reset", "delete",
  ],
  keepsRecords: false,
  asks: "teams",
};

/** The lesson decides who sits where and when play goes on, so pupils only play. Only the teacher knows who has an easier topic. */
const TABLE: Policy = {
  awayMs: 5000,
  idleMs: 5000,
  rematchMs: null,
  waitsForAll: false,
  leader: "lesson",
  commands: ["answer", "roll", "pick", "roll-for"],
  watchers: "players",
  standsAlone: false,
  showsTopics: false,
  keepsRecords: false,
  asks: "seats",
};

export const TABLE_REMATCH_MS = 10_000;

const TABLE_IN_PHASE = {
  playing: { ...TABLE, rematchMs: TABLE_REMATCH_MS },
  paused: TABLE,
  over: TABLE,
} as const;

/** A room or its view. */
type Kind = Pick<Room, "lesson"> & ({ teams: boolean } | Pick<Room, "settings">);

/** Every roll asks this, so it only chooses among constants. */
export function policyOf(room: Kind): Policy {
  if (room.lesson) return TABLE_IN_PHASE[room.lesson.phase];
  return ("settings" in room ? room.settings : room).teams ? TEAMS : ORDINARY;
}

export function mayWatch(room: Kind, me: { seats: number[] }, { isOperator }: { isOperator?: boolean }): boolean {
  return policyOf(room).watchers === "anyone" || me.seats.length > 0 || isOperator === true;
}

/** Whether anyone at all may send this command. `referee/apply.ts` says who. */
export function allows(room: Kind, type: Command["type"]): boolean {
  const { commands } = policyOf(room);
  return commands === "all" || commands.includes(type);
}
