type Stored = Record<string, unknown>;

/** The step from each older format to the next, by the number of the older one. */
const STEPS: Record<number, (room: Stored) => Stored> = {
  1: (room) => ({
    ...room,
    settings: { ...(room.settings as Stored), timeLimit: 0, counting: false, tv: false, match: 0, questions: null },
    formerPlayers: [],
    lastRound: false,
    playedMs: 0,
    twoDice: null,
    removed: [],
  }),
};

/** Brings a stored room up to date before it is parsed. What is no room at all passes through, for parsing to refuse. */
export function migrateRoom(stored: unknown): unknown {
  const format = Number((stored as Stored | null | undefined)?.format);
  const step = STEPS[format];
  return step ? migrateRoom({ ...step(stored as Stored), format: format + 1 }) : stored;
}
