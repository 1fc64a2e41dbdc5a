import { sleep } from "../browser/sleep.ts";
import { type KeyValueStorage, keysUnder } from "./key-value.ts";

const SLICE_MS = 20;

/** The values under one prefix. Each is parsed again only when its text has changed, in this tab or another. */
export class ParsedKeys<Value> {
  private known = new Map<string, { text: string | null; value: Value | undefined }>();

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly prefix: string,
    private readonly parse: (id: string) => Value | undefined,
    /** Such a key is left out for now. */
    private readonly isWaiting: (key: string) => boolean = () => false,
  ) {}

  all(): Value[] {
    const keys = keysUnder(this.storage, this.prefix);
    const present = new Set(keys);
    for (const key of this.known.keys()) if (!present.has(key)) this.known.delete(key);
    return keys.flatMap((key) => this.read(key) ?? []);
  }

  /** Does the parsing for `all` ahead of it, a slice at a time, so that the page never freezes. */
  async preload(): Promise<void> {
    let sliceEnd = performance.now() + SLICE_MS;
    for (const key of keysUnder(this.storage, this.prefix)) {
      this.read(key);
      if (performance.now() < sliceEnd) continue;
      await sleep(0);
      sliceEnd = performance.now() + SLICE_MS;
    }
  }

  private read(key: string): Value | undefined {
    const text = this.storage.getItem(key);
    if (this.known.get(key)?.text !== text) {
      if (this.isWaiting(key)) return undefined;
      this.known.set(key, { text, value: this.parse(key.slice(this.prefix.length)) });
    }
    return this.known.get(key)?.value;
  }
}
