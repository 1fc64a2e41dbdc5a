type Stored = Record<string, unknown>;

/** The step from each older format to the next, by the number of the older one. */
const STEPS: Record<number, (room: Stored) => Stored> = {};

/** Brings a stored room up to date before it is parsed. What is no room at all passes through, for parsing to refuse. */
export function migrateRoom(stored: unknown): unknown {
  const format = Number((stored as Stored | null | undefined)?.format);
  const step = STEPS[format];
  return step ? migrateRoom({ ...step(stored as Stored), format: format + 1 }) : stored;
}
