import type { Command } from "./commands.ts";
import { type PresenceState, standIn } from "./presence.ts";
import type { Reason } from "./result.ts";
import type { Room } from "./room.ts";

export interface Actor {
  /** A hash of the device's token. */
  device: string;
  isOperator: boolean;
}

/** A stranger has the code and no more; a watcher has the room open. One device may have several roles. */
export type Role = "stranger" | "watcher" | "player" | "stand-in" | "host" | "operator";

const ANYONE: Role[] = ["stranger"];
const OWNERS: Role[] = ["host", "operator"];
const LEADERS: Role[] = ["stand-in", ...OWNERS];

/** Who may send what, and what everyone else is told. A player acts only for seats of their own. */
export const PERMISSIONS: Record<Command["type"], { roles: Role[]; otherwise: Reason }> = {
  sit: { roles: ANYONE, otherwise: "not-host" },
  take: { roles: ANYONE, otherwise: "not-host" },
  claim: { roles: ["watcher"], otherwise: "not-your-seat" },
  withdraw: { roles: ["watcher"], otherwise: "not-your-seat" },
  answer: { roles: ["player"], otherwise: "not-your-seat" },
  roll: { roles: ["player"], otherwise: "not-your-turn" },
  pick: { roles: ["player"], otherwise: "not-your-turn" },
  leave: { roles: ["player"], otherwise: "not-your-seat" },
  offer: { roles: ["player"], otherwise: "not-your-seat" },
  rename: { roles: ["player", ...OWNERS], otherwise: "not-your-seat" },
  "adjust-seat": { roles: ["player", ...OWNERS], otherwise: "not-your-seat" },
  "last-round": { roles: LEADERS, otherwise: "not-host" },
  start: { roles: LEADERS, otherwise: "not-host" },
  pause: { roles: LEADERS, otherwise: "not-host" },
  resume: { roles: LEADERS, otherwise: "not-host" },
  "go-on": { roles: LEADERS, otherwise: "not-host" },
  "roll-for": { roles: LEADERS, otherwise: "not-host" },
  rematch: { roles: LEADERS, otherwise: "not-host" },
  approve: { roles: LEADERS, otherwise: "not-host" },
  deny: { roles: LEADERS, otherwise: "not-host" },
  configure: { roles: OWNERS, otherwise: "not-host" },
  adjust: { roles: OWNERS, otherwise: "not-host" },
  remove: { roles: OWNERS, otherwise: "not-host" },
  reset: { roles: OWNERS, otherwise: "not-host" },
  delete: { roles: OWNERS, otherwise: "not-host" },
};

export function hasRole(room: Room, presence: PresenceState, { device, isOperator }: Actor, role: Role): boolean {
  switch (role) {
    case "stranger":
      return true;
    case "watcher":
      return presence.here.includes(device);
    case "player":
      return room.seats.some((seat) => seat.device === device);
    case "stand-in":
      return room.seats[standIn(room, presence) ?? -1]?.device === device;
    case "host":
      return room.host === device;
    case "operator":
      return isOperator;
  }
}

export function owns(room: Room, actor: Actor): boolean {
  return actor.isOperator || room.host === actor.device;
}
