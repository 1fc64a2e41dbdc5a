import * as z from "zod/mini";
import { plainText } from "../../game/text.ts";
import { KeptLesson } from "../../lesson/lesson.ts";
import { isTooBig, LibraryItem } from "../../library/kinds.ts";
import { LONGEST_SET_NAME } from "../../questions/sources.ts";
import { GameResult } from "../../records/records.ts";
import { SavedRoom } from "../../referee/store.ts";
import { isUnfinished } from "../../room/match.ts";
import { migrateRoom } from "../../room/migrate.ts";
import { nameFits } from "../../room/names.ts";
import { policyOf } from "../../room/policy.ts";
import { MOST_ROLLS, type Room } from "../../room/room.ts";
import type { Seat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";

/** The single file's one device. In a saved file it stands for whoever saved it, and then for whoever loads it. */
export const HERE = "here";

const LARGEST_ROOM = 1024 ** 2;
const LATEST_DATE = Date.UTC(2200, 0);

/** A file may have been written by hand, so its games are held to the limits of those made here. */
function isPlayable({ room, moves }: SavedRoom): boolean {
  const { seats, formerPlayers, settings } = room;
  const names = [...seats, ...formerPlayers.map(({ player }) => player)].map(({ name }) => name);
  return (
    isUnfinished(room) &&
    policyOf(room).standsAlone &&
    /^[\w~-]{1,40}$/.test(room.gameId) &&
    moves.length <= MOST_ROLLS &&
    seats.some(({ kind }) => kind === "human") &&
    names.every((name) => nameFits(name) && name === plainText(name)) &&
    JSON.stringify({ ...room, settings: null }).length <= LARGEST_ROOM &&
    chooseSettings(settings, { board: settings.board }).ok
  );
}

const Migrated = z.looseObject({ room: z.transform(migrateRoom) }) as z.ZodMiniType;

/** What a file holds, in the order of loading. A match's next game must be here before the last one's result is. */
const SCHEMAS = {
  library: LibraryItem.check(z.refine(({ value }) => !isTooBig(value))),
  games: z.pipe(Migrated, SavedRoom).check(z.refine(isPlayable)),
  results: GameResult.check(z.refine(({ winner, players }) => winner < players.length)),
  lessons: KeptLesson,
};
export type Part = keyof typeof SCHEMAS;
export const PARTS = Object.keys(SCHEMAS) as Part[];
export type Portable<Of extends Part> = z.infer<(typeof SCHEMAS)[Of]>;

type Fault = "long-name" | "bad-date";

/** Looks at every name and date, wherever it is. Questions, answers and moves have none. */
export function faultIn(value: unknown, key = ""): Fault | undefined {
  if (typeof value === "string")
    return /^names?$/.test(key) && value.length > LONGEST_SET_NAME ? "long-name" : undefined;
  if (typeof value === "number") {
    return /^(at|\w+edAt)$/.test(key) && !(value >= 0 && value < LATEST_DATE) ? "bad-date" : undefined;
  }
  if (!value || /^(items|answers|moves|deck)$/.test(key)) return undefined;
  const { name, character } = value as Record<string, unknown>;
  if (character && typeof name === "string" && !nameFits(name)) return "long-name";
  for (const [field, each] of Object.entries(value)) {
    const fault = faultIn(each, Array.isArray(value) ? key : field);
    if (fault) return fault;
  }
  return undefined;
}

/** The one check of Save, Load and the server: the item as it may be kept, or why it may not. */
export function checked<Of extends Part>(part: Of, item: unknown): Portable<Of> | Fault | "damaged" {
  return faultIn(item) ?? (SCHEMAS[part].safeParse(item).data as Portable<Of> | undefined) ?? "damaged";
}

/** A library item, game or lesson with `change` made to its question set, or to the id that stands for it. */
export function withSet(item: unknown, change: (set: unknown) => unknown): unknown {
  const { kind, value, room, settings } = Object(item);
  if (kind === "set") return { ...Object(item), value: change(value) };
  if (room) return { ...Object(item), room: withSet(room, change) };
  if (!settings?.questions || settings.questions.kind === "sums") return item;
  return { ...Object(item), settings: { ...settings, questions: change(settings.questions) } };
}

/** A game's id is public, so a loaded game's is marked with its device. It can then never take another game's result. */
export function loadedId(gameId: string, device: string): string {
  return `${gameId}.${device.slice(0, 12)}`;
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
