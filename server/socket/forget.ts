import type { Reply } from "../../shared/protocol/messages.ts";
import { roomWithout } from "../../shared/records/forget.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import { wipeFreeSpace } from "../db/free-space.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";

const ROOMS_AT_ONCE = 100;

/** Takes a player's name out of the records, the finished rooms and the database's file. Null is everyone. */
export async function forget(
  referee: Referee,
  store: SqliteStore,
  key: string | null,
): Promise<Result<Reply<"operator:forget">>> {
  try {
    const codes = store.finishedRooms((room) => roomWithout(room, key) !== undefined);
    while (codes.length > 0) {
      // Through the Referee, so that a room in memory changes too, and its watchers are told.
      const batch = codes.splice(0, ROOMS_AT_ONCE);
      const answers = await Promise.all(
        batch.map((code) => referee.act(code, ({ room }) => accept({ room: roomWithout(room, key) }))),
      );
      if (answers.some((answer) => !answer.ok && answer.reason === "not-saved")) return refuse("not-saved");
    }
    await store.forget(key);
    wipeFreeSpace(store.database);
    return accept({});
  } catch {
    return refuse("not-saved");
  }
}
