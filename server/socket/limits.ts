import { LARGEST_SET_BYTES } from "../../shared/library/kinds.ts";
import { LARGEST_ITEM_BYTES } from "../../shared/protocol/everything/limits.ts";
import { type Ask, LARGEST_IMPORT_BYTES, type RequestName } from "../../shared/protocol/messages.ts";
import { LARGEST_PICTURE_BYTES } from "../../shared/questions/sources.ts";
import type { Rate, Rates } from "./rate-limiter.ts";

// Two limits hold in the single file too, and so live in shared/room: LONGEST_NAME and MOST_ROLLS.

export const DEFAULT_RATE_LIMIT = 50;

/** Packets are all that is read from the network, refused or not. Saves are the requests that write to disk. */
export type RateName = "packets" | "messages" | "saves" | "wrongCodes";

export interface Limits extends Record<RateName, Rates> {
  connections: { device: number; address: number; server: number };
  roomsPerConnection: number;
  /** Messages that may wait for a connection that does not read them. */
  backlog: number;
  /** No room or game is begun once the database holds this much. */
  storedBytes: number;
}

/** Every rate follows `rateLimit` up and down. Bursts and counts only follow it up, so a class always fits. */
export function limitsFor(rateLimit: number): Limits {
  const scale = rateLimit / DEFAULT_RATE_LIMIT;
  const count = (usual: number): number => Math.floor(usual * Math.max(1, scale));
  const rate = (perSecond: number, burst: number): Rate => ({ perSecond: perSecond * scale, burst: count(burst) });
  const messageRate = { perSecond: rateLimit, burst: rateLimit * 4 };
  return {
    packets: { connection: rate(500, 2000), address: rate(5000, 12_000), human: rate(10, 50) },
    messages: { connection: messageRate, address: rate(2000, 5000), human: rate(5, 30) },
    saves: { connection: rate(2, 10_000), address: rate(25, 500_000), human: rate(1, 300) },
    wrongCodes: { connection: rate(0.2, 20), address: rate(0.5, 600), human: rate(0.05, 3) },
    connections: { device: count(50), address: count(1000), server: count(12_000) },
    roomsPerConnection: count(100),
    backlog: count(2000),
    storedBytes: count(3 * 1024 ** 3),
  };
}

/** A larger request is answered `too-big`, unless its cost has `mostBytes` or it carries a question set. */
export const LARGEST_REQUEST_BYTES = 64 * 1024;
/** A request that is too big and also larger than this ends the connection. */
export const LARGEST_REFUSED_BYTES = 1024 * 1024;
export const LARGEST_WITH_SET_BYTES = LARGEST_SET_BYTES + LARGEST_REQUEST_BYTES;
const BYTES_PER_SAVE = 16 * 1024;
export const BYTES_PER_PACKET = 1024;
export const ROWS_PER_MESSAGE = 50;
export const MOST_RECORDS_LISTED = 1000;
export const MOST_ROOMS_REPORTED = 500;

/** What a request costs, besides one message and one more for every `ROWS_PER_MESSAGE` rows that it reads. */
export interface Cost {
  messages?: number;
  /** The operator is not charged these. */
  saves?: number;
  /** It is refused when the database is full. */
  needsDisk?: boolean;
  /** Its `code` could be a guess at a room. */
  hasRoomCode?: boolean;
  /** Its reply is a list, of which this many items count as a message. */
  itemsPerMessage?: number;
  mostBytes?: number;
  /** It may be as large as `LARGEST_WITH_SET_BYTES` when there is a question set in it. */
  takesSet?: boolean;
}

const NEW_GAME: Cost = { saves: 50, needsDisk: true };
const CUSTOM_BOARD: Cost = { messages: 4 };

export const COSTS: Partial<Record<RequestName, Cost>> = {
  "room:create": { ...NEW_GAME, takesSet: true },
  "room:watch": { hasRoomCode: true },
  "room:command": { hasRoomCode: true, saves: 1, takesSet: true },
  "records:room": { hasRoomCode: true },
  "rooms:watch": { itemsPerMessage: 4 },
  "games:list": { itemsPerMessage: 4 },
  "library:put": { saves: 1, needsDisk: true, takesSet: true },
  "library:delete": { saves: 1 },
  "picture:put": { saves: 10, needsDisk: true, mostBytes: 2 * LARGEST_PICTURE_BYTES },
  "everything:export": { messages: 4 },
  "everything:import": { saves: 10, needsDisk: true, mostBytes: LARGEST_IMPORT_BYTES + 100 },
  "lesson:create": { ...NEW_GAME, takesSet: true },
  "lesson:names": { hasRoomCode: true },
  "lesson:join": { hasRoomCode: true, saves: 5 },
  "lesson:leave": { hasRoomCode: true, saves: 5 },
  "lesson:watch": { hasRoomCode: true },
};

/** A request's row of `COSTS`, and more if it begins a game or carries a board, a set or a saved game. */
export function costOf(name: RequestName, ask: unknown): Cost {
  const cost = COSTS[name] ?? {};
  const command = name === "room:command" ? (ask as Ask<"room:command">).command : undefined;
  if (command?.type === "start" || command?.type === "rematch") return { ...cost, ...NEW_GAME };
  // At an ending, a choice begins the next game.
  if (command?.type === "choose")
    return { ...cost, ...NEW_GAME, ...(typeof command.board === "object" && CUSTOM_BOARD) };
  const plan = name === "room:create" ? (ask as Ask<"room:create">) : command?.type === "configure" ? command : null;
  const carried = name === "library:put" || name === "everything:import" ? ask : plan?.settings?.questions;
  if (!plan && !carried) return cost;
  const saves = carried ? Math.floor(JSON.stringify(carried).length / BYTES_PER_SAVE) : 0;
  return {
    ...cost,
    ...(typeof plan?.settings?.board === "object" && CUSTOM_BOARD),
    ...(saves > 0 && { saves: (cost.saves ?? 0) + saves, needsDisk: true }),
  };
}

const SET = /"kind": ?"set"/;

/** The most bytes that a request may have, judging by its JSON. Only in pieces can the operator's be the largest. */
export function largestRequest(name: string | undefined, json: string, isOperator = false): number {
  if (isOperator && name === "everything:import") return LARGEST_ITEM_BYTES + LARGEST_WITH_SET_BYTES;
  const { mostBytes = LARGEST_REQUEST_BYTES, takesSet = false } = COSTS[name as RequestName] ?? {};
  return takesSet && SET.test(json) ? LARGEST_WITH_SET_BYTES : mostBytes;
}

/** A set somewhat past its limit is still read, so that it can be answered `too-big`. */
export function largestPacketBytes(): number {
  return Math.max(
    LARGEST_WITH_SET_BYTES + LARGEST_REFUSED_BYTES,
    ...Object.values(COSTS).map(({ mostBytes = 0 }) => mostBytes),
  );
}
