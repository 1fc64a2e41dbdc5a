import { GameResult, type PlayerRecord, tally, withCurrentKeys } from "../../shared/records/records.ts";
import { sleep } from "../browser/sleep.ts";
import { type KeyValueStorage, readStored } from "../storage/key-value.ts";
import { ParsedKeys } from "../storage/parsed-keys.ts";

export const RESULT_KEY = "snakes:result:";
const RESULTS_PER_TASK = 250;

/** Records are worked out from the stored results, and only new results are counted each time. */
export class LocalRecords {
  private readonly parsed: ParsedKeys<GameResult>;
  private counted: GameResult[] = [];
  private readonly records = new Map<string, PlayerRecord>();

  constructor(storage: KeyValueStorage, onDamaged: () => void) {
    this.parsed = new ParsedKeys(storage, RESULT_KEY, (id) => {
      const result = readStored(storage, RESULT_KEY + id, GameResult, onDamaged);
      return result && withCurrentKeys(result);
    });
  }

  /** The oldest first. */
  results(): GameResult[] {
    return this.parsed.all().sort((a, b) => a.at - b.at);
  }

  all(): ReadonlyMap<string, PlayerRecord> {
    this.count(Infinity);
    return this.records;
  }

  async preload(): Promise<void> {
    await this.parsed.preload();
    while (this.count(RESULTS_PER_TASK)) await sleep(0);
  }

  /** Counts some more results, and says whether any are left. */
  private count(most: number): boolean {
    const { records } = this;
    const results = this.results();
    if (this.counted.some((result, index) => result !== results[index])) {
      this.counted = [];
      records.clear();
    }
    for (const result of results.slice(this.counted.length, this.counted.length + most)) {
      for (const record of tally(result, (key) => records.get(key))) records.set(record.key, record);
      this.counted.push(result);
    }
    return this.counted.length < results.length;
  }
}
