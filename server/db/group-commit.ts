import type { Database } from "./database.ts";

/** Gives all the writes of one turn of the event loop a single commit, and so a single wait for the disk. */
export class GroupCommit {
  private writes: (() => void)[] = [];
  private committed: Promise<void> | null = null;

  constructor(private readonly database: Database) {}

  /** If any write of the group fails, all are refused. */
  add(write: () => void): Promise<void> {
    this.writes.push(write);
    this.committed ??= new Promise((resolve) => setImmediate(resolve)).then(() => this.commit());
    return this.committed;
  }

  async drained(): Promise<void> {
    while (this.committed) await this.committed.catch(() => {});
  }

  private commit(): void {
    const { writes } = this;
    this.writes = [];
    this.committed = null;
    this.database.transaction(() => {
      for (const write of writes) write();
    });
  }
}
