import type { Handlers, RequestName, RoomReport } from "../../shared/protocol/messages.ts";
import { summaryOf } from "../../shared/protocol/session.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { policyOf } from "../../shared/room/policy.ts";
import { accept } from "../../shared/room/result.ts";
import type { Room } from "../../shared/room/room.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import { forget } from "./forget.ts";
import { MOST_ROOMS_REPORTED } from "./limits.ts";
import type { ServerInfoFeed } from "./server-info.ts";

type OperatorHandlers = Handlers<Extract<RequestName, `operator:${string}`>>;

function reportOf(room: Room, presence: RoomReport["presence"]): RoomReport {
  return { ...summaryOf(room), presence };
}

/** The requests about the whole server, which `guard` refuses to everyone but the operator. */
export function operatorHandlers(
  referee: Referee,
  store: SqliteStore,
  serverInfo: ServerInfoFeed,
  stop: () => void = () => {},
): OperatorHandlers {
  return {
    "operator:rooms": (ask) => {
      const limit = Math.min(ask.limit ?? 50, MOST_ROOMS_REPORTED);
      const live = referee
        .liveRooms()
        .flatMap((each) => (policyOf(each.room).standsAlone ? reportOf(each.room, each.presenceView()) : []));
      const codes = new Set(live.map(({ code }) => code));
      const stored = store.latestRooms(limit).filter(({ code }) => !codes.has(code));
      return accept([...live, ...stored.map((room) => reportOf(room, null))].slice(0, limit));
    },
    "operator:mute": ({ muted }) => {
      serverInfo.update({ muted });
      return accept({});
    },
    "operator:stop": () => {
      stop();
      return accept({});
    },
    "operator:forget": ({ key }) => forget(referee, store, key),
  };
}
