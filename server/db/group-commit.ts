import type { Database } from "./database.ts";
import { foldLog } from "./erasing.ts";

const IDLE_MS = 3000;

/**
 * Gives all the writes of one turn of the event loop a single commit, and so a single wait for the disk.
 * The log is folded into the file after any write that may have dropped a name, and whenever the server falls idle.
 */
export class GroupCommit {
  private writes: (() => void)[] = [];
  private committed: Promise<void> | null = null;
  /** The last run may have been killed between a deletion and its fold. */
  private isFoldDue = true;
  private readonly idle = setTimeout(() => this.fold(), IDLE_MS).unref();

  constructor(private readonly database: Database) {
    this.fold();
  }

  /** If any write of the group fails, all are refused. A write that drops nobody's name may say so, to be quicker. */
  add(write: () => void, { keepsNames = false } = {}): Promise<void> {
    this.writes.push(write);
    this.isFoldDue ||= !keepsNames;
    this.committed ??= new Promise((resolve) => setImmediate(resolve)).then(() => this.commit());
    return this.committed;
  }

  async close(): Promise<void> {
    while (this.committed) await this.committed.catch(() => {});
    clearTimeout(this.idle);
  }

  private commit(): void {
    const { writes } = this;
    this.writes = [];
    this.committed = null;
    this.idle.refresh();
    this.database.transaction(() => {
      for (const write of writes) write();
    });
    if (this.isFoldDue) this.fold();
  }

  /** A fold that fails is no reason to refuse the write, which is saved. It is tried again until it succeeds. */
  private fold(): void {
    if (this.database.isDamaged) return;
    if (!foldLog(this.database)) this.idle.refresh();
    else if (!this.committed) this.isFoldDue = false;
  }
}
