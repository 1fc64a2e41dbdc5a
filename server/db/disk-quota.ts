import type { Clock } from "../../shared/referee/clock.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import type { Upkeep } from "./upkeep.ts";

const HOUR_MS = 60 * 60_000;
const KEPT_AT_LEAST_MS = 7 * 24 * HOUR_MS;
const CROWDED = 0.9;
/** Past the limit, games under way may still use this much more. */
const HEADROOM = 4 / 3;

/** Keeps the database to its size. Nothing is ever pruned until it is nearly full. */
export class DiskQuota {
  private nextPruning = 0;

  constructor(
    private readonly mostBytes: number,
    private readonly upkeep: Upkeep,
    private readonly referee: Referee,
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
  ) {
    upkeep.neverGrowPast(mostBytes * HEADROOM);
  }

  hasRoom(): boolean {
    const fullness = this.upkeep.bytesUsed() / this.mostBytes;
    if (fullness > CROWDED && this.clock.now() >= this.nextPruning) this.prune().catch(this.onError);
    return fullness < 1;
  }

  /** A search that finds nothing has read every old room, so the next one waits. */
  private async prune(): Promise<void> {
    const now = this.clock.now();
    this.nextPruning = now + HOUR_MS;
    const inUse = (): string[] => this.referee.liveRooms().map(({ room }) => room.code);
    if ((await this.upkeep.prune(now - KEPT_AT_LEAST_MS, inUse)) > 0) this.nextPruning = 0;
  }
}
