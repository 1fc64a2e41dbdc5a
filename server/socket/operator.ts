import { MOST_SEATS } from "../../shared/game/game.ts";
import type { Handlers, RequestName, RoomReport } from "../../shared/protocol/messages.ts";
import { summaryOf } from "../../shared/protocol/session.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import type { Room } from "../../shared/room/room.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import { forget } from "./forget.ts";
import { MOST_ROOMS_REPORTED } from "./limits.ts";
import type { ServerInfoFeed } from "./server-info.ts";

type OperatorHandlers = Handlers<Extract<RequestName, `operator:${string}`>>;

/** A class room's host is no device, so a pupil always stands in, even while the teacher has the room open. */
const NO_HOST: Actor = { device: "operator", isOperator: true };

function reportOf(room: Room, presence: RoomReport["presence"]): RoomReport {
  return { ...summaryOf(room), presence, isClassRoom: room.host === NO_HOST.device };
}

/** The requests about the whole server, which `guard` refuses to everyone but the operator. */
export function operatorHandlers(
  actor: Actor,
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
        .flatMap((each) => (each.room.lesson ? [] : reportOf(each.room, each.presenceView())));
      const codes = new Set(live.map(({ code }) => code));
      const stored = store.latestRooms(limit).filter(({ code }) => !codes.has(code));
      return accept([...live, ...stored.map((room) => reportOf(room, null))].slice(0, limit));
    },
    "operator:create": (plan) => referee.create(NO_HOST, { ...plan, seats: Array(MOST_SEATS).fill({ kind: "open" }) }),
    "operator:pause": async ({ paused }) => {
      const live = referee.liveRooms().flatMap(({ room }) => (room.lesson ? [] : room));
      // A room that was paused may since have been left by everyone, and so be only in the store.
      const rooms = paused ? live : [...live, ...store.latestRooms(200)];
      const codes = new Set(
        rooms.filter(({ phase }) => phase === (paused ? "playing" : "paused")).map(({ code }) => code),
      );
      const answers = await Promise.all(
        [...codes].map((code) => referee.command(actor, code, { type: paused ? "pause" : "resume" })),
      );
      return answers.some((answer) => !answer.ok && answer.reason === "not-saved") ? refuse("not-saved") : accept({});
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
