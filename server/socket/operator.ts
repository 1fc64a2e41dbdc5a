import type { Handlers, RequestName } from "../../shared/protocol/messages.ts";
import { summaryOf } from "../../shared/protocol/session.ts";
import { roomWithout } from "../../shared/records/forget.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { policyOf } from "../../shared/room/policy.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import type { Done } from "../lesson/live-lesson.ts";
import { MOST_ROOMS_REPORTED } from "./limits.ts";
import type { ServerInfoFeed } from "./server-info.ts";

type OperatorHandlers = Handlers<Extract<RequestName, `operator:${string}`>>;

const ROOMS_AT_ONCE = 100;

/** The requests about the whole server, which `guard` refuses to everyone but the operator. */
export function operatorHandlers(
  referee: Referee,
  store: SqliteStore,
  serverInfo: ServerInfoFeed,
  stop: () => void,
): OperatorHandlers {
  return {
    "operator:rooms": (ask) => {
      const limit = Math.min(ask.limit ?? 50, MOST_ROOMS_REPORTED);
      const live = referee
        .liveRooms()
        .flatMap((each) =>
          policyOf(each.room).standsAlone ? { ...summaryOf(each.room), presence: each.presenceView() } : [],
        );
      const codes = new Set(live.map(({ code }) => code));
      const stored = store.latestRooms(limit).filter(({ code }) => !codes.has(code));
      return accept([...live, ...stored.map((room) => ({ ...summaryOf(room), presence: null }))].slice(0, limit));
    },
    "operator:mute": ({ muted }) => {
      serverInfo.update({ muted });
      return accept({});
    },
    "operator:stop": () => {
      stop();
      return accept({});
    },
    "operator:forget": ({ key }) => forget(referee, store, key).catch(() => refuse("not-saved")),
  };
}

/** Takes a player's name out of the records, the finished rooms and the database's file. Null is everyone. */
async function forget(referee: Referee, store: SqliteStore, key: string | null): Promise<Done> {
  const codes = await store.finishedRooms((room) => roomWithout(room, key) !== undefined);
  while (codes.length > 0) {
    // Through the Referee, so that a room in memory changes too, and its watchers are told.
    const batch = codes.splice(0, ROOMS_AT_ONCE);
    const answers = await Promise.all(
      batch.map((code) => referee.act(code, ({ room }) => accept({ room: roomWithout(room, key) }))),
    );
    if (answers.some((answer) => !answer.ok && answer.reason === "not-saved")) return refuse("not-saved");
  }
  // The record goes last, so that an erasure which was cut short is still there to ask for again.
  await store.forget(key);
  return accept({});
}
