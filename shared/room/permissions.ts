import { type PresenceState, standIn } from "./presence.ts";
import type { Room } from "./room.ts";

export interface Actor {
  /** A hash of the device's token. */
  device: string;
  isOperator: boolean;
}

/** A stranger has the code and no more; a watcher has the room open. One device may have several roles. */
export type Role = "stranger" | "watcher" | "player" | "stand-in" | "host" | "operator";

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
