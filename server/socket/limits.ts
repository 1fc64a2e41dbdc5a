import type { Rate, Rates } from "./token-bucket.ts";

// Two limits hold in the single file too, and so live in shared/room: LONGEST_NAME and MOST_ROLLS.

export const DEFAULT_RATE_LIMIT = 50;

/** A larger request is answered `too-big`. One too large to read at all ends the connection. */
export const LARGEST_REQUEST_BYTES = 64 * 1024;
export const LARGEST_READ_BYTES = 1024 * 1024;
export const MOST_RECORDS_LISTED = 1000;
export const MOST_ROOMS_REPORTED = 500;

/** Heavy requests count as several light ones. */
export const COSTS = {
  bytesPerPacket: 1024,
  rowsPerMessage: 50,
  messagesPerCustomBoard: 4,
  roomsListedPerMessage: 4,
  savesPerNewGame: 50,
};

export interface Limits {
  /** What is read from the network at all, refused or not. */
  packets: Rates;
  messages: Rates;
  /** Commands and new rooms, which take up disk. */
  saves: Rates;
  wrongCodes: Rates;
  connectionsPerDevice: number;
  connectionsPerAddress: number;
  connections: number;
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
  return {
    packets: { own: rate(500, 2000), modest: rate(10, 50), address: rate(5000, 12_000) },
    messages: { own: { perSecond: rateLimit, burst: rateLimit * 4 }, modest: rate(5, 30), address: rate(2000, 5000) },
    saves: { own: rate(2, 10_000), modest: rate(1, 300), address: rate(25, 500_000) },
    wrongCodes: { own: rate(0.2, 20), modest: rate(0.05, 3), address: rate(0.5, 600) },
    connectionsPerDevice: count(50),
    connectionsPerAddress: count(1000),
    connections: count(12_000),
    roomsPerConnection: count(100),
    backlog: count(2000),
    storedBytes: count(3 * 1024 ** 3),
  };
}
