import * as z from "zod/mini";
import { plainText } from "../../game/text.ts";
import { GameResult } from "../../records/records.ts";
import { SavedRoom } from "../../referee/store.ts";
import { migrateRoom } from "../../room/migrate.ts";
import { nameFits } from "../../room/names.ts";
import { policyOf } from "../../room/policy.ts";
import { isUnderWay, MOST_ROLLS, type Room } from "../../room/room.ts";
import type { Seat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";

/** The single file's one device. In a saved file it stands for whoever saved it, and then for whoever loads it. */
export const HERE = "here";

const LARGEST_ROOM = 128 * 1024;

/** A file may have been written by hand, so its games are held to the limits of those made here. */
function isPlayable({ room, moves }: SavedRoom): boolean {
  const { seats, formerPlayers, settings } = room;
  const names = [...seats, ...formerPlayers.map(({ player }) => player)].map(({ name }) => name);
  return (
    isUnderWay(room) &&
    policyOf(room).standsAlone &&
    /^[\w-]{1,40}$/.test(room.gameId) &&
    moves.length <= MOST_ROLLS &&
    seats.some(({ kind }) => kind === "human") &&
    names.every((name) => nameFits(name) && name === plainText(name)) &&
    JSON.stringify({ ...room, settings: null }).length <= LARGEST_ROOM &&
    chooseSettings(settings, { board: settings.board }).ok
  );
}

const Migrated = z.looseObject({ room: z.transform(migrateRoom) }) as z.ZodMiniType;
export const PortableGame = z.pipe(Migrated, SavedRoom).check(z.refine(isPlayable));

export const PortableResult = GameResult.check(z.refine(({ winner, players }) => winner < players.length));

/** A game's id is public, so a loaded game's is marked with its device. It can then never take another game's result. */
export function loadedId(gameId: string, device: string): string {
  return `${gameId}.${device.slice(0, 12)}`;
}

export function originalId(gameId: string): string {
  return gameId.replace(/\..*/, "");
}

/** The room with all its people on one device, and no trace of any other. */
export function onDevice(room: Room, device: string): Room {
  const moved = ({ formerDevices: _former, ...seat }: Seat): Seat => (seat.device ? { ...seat, device } : seat);
  return {
    ...room,
    host: device,
    seats: room.seats.map(moved),
    formerPlayers: room.formerPlayers.map((each) => ({ ...each, player: moved(each.player) })),
    removed: [],
  };
}
