import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { sqliteMedium } from "./stores.ts";

// With these seeds, unpadded rows leave a copy behind as SQLite moves them, in spite of `secure_delete`.
test.each([2, 5, 8])(
  "of 200 class lists that grow and shrink, the deleted half leaves no name (seed %i)",
  async (seed) => {
    const medium = sqliteMedium();
    onTestFinished(medium.close);
    const { library } = medium.open();
    const random = seededRandom(seed);
    const ids = Array.from({ length: 200 }, (_, index) => `list${index}`);
    const nameIn = (id) => `Child of ${id}.`;
    const edits = ids.flatMap((_, newest) => Array.from({ length: 8 }, () => ids[Math.max(0, newest - random(8))]));
    await Promise.all(
      edits.map((id, changedAt) => {
        const names = Array(1 + random(30)).fill(nameIn(id));
        return library.put("teacher", { kind: "class", id, changedAt, value: { name: "3A", names } });
      }),
    );
    const deleted = ids.filter((id, index) => index % 2 && edits.includes(id));
    const left = (file = readFileSync(medium.file)) => deleted.filter((id) => file.includes(nameIn(id)));
    expect(left()).toEqual(deleted);
    await Promise.all(deleted.map((id) => library.delete("teacher", "class", id)));
    expect(left()).toEqual([]);
  },
);
