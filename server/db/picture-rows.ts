import { type PictureStore, UNUSED_PICTURE_MS } from "../../shared/protocol/pictures.ts";
import { type Database, text } from "./database.ts";
import type { GroupCommit } from "./group-commit.ts";

/** Never at the start, so that pages have time to send the edits that they kept while the server was off. */
const SWEEP_MS = 10 * 60_000;
const UNUSED = "FROM pictures WHERE used_at < ? AND id NOT IN (SELECT picture FROM set_pictures)";

/** Triggers keep `set_pictures` and `used_at` in step with the sets, whoever writes them. */
export class PictureRows implements PictureStore {
  private readonly sweeping = setInterval(() => this.dropUnused(Date.now()).catch(() => {}), SWEEP_MS).unref();

  constructor(
    private readonly database: Database,
    private readonly writes: GroupCommit,
  ) {}

  get(id: string): string | undefined {
    const row = this.database.one<{ data: string }>(`SELECT ${text("data")} FROM pictures WHERE id = ?`, id);
    return row && this.database.countAsRows(row.data);
  }

  put(id: string, data: string): Promise<void> {
    const write = (): unknown => this.database.run("REPLACE INTO pictures VALUES (?, ?, ?)", id, Date.now(), data);
    return this.writes.add(write, { keepsNames: true });
  }

  async dropUnused(now: number): Promise<void> {
    const before = now - UNUSED_PICTURE_MS;
    if (!this.database.one(`SELECT 1 ${UNUSED} LIMIT 1`, before)) return;
    await this.writes.add(() => this.database.run(`DELETE ${UNUSED}`, before));
  }

  close(): void {
    clearInterval(this.sweeping);
  }
}
