import { recordKey, standingOf } from "../records/records.ts";
import type { Referee } from "../referee/referee.ts";
import type { Watcher } from "../referee/watchers.ts";
import { isUnfinished } from "../room/match.ts";
import type { Actor } from "../room/permissions.ts";
import { policyOf } from "../room/policy.ts";
import { accept, refuse } from "../room/result.ts";
import { playersAt, type Room } from "../room/room.ts";
import { viewOf } from "../room/view.ts";
import type { Handlers, RoomSummary } from "./messages.ts";

/** The requests that need no network, and so are answered in the single file too. */
type SessionRequest =
  `room:${"create" | "watch" | "unwatch" | "command"}` | "games:list" | `records:${"list" | "player" | "room"}`;

interface Session {
  handlers: Handlers<SessionRequest>;
  watching: ReadonlySet<string>;
  unwatch(code: string, isStale?: boolean): Promise<void>;
  close(): Promise<void>;
}

export function summaryOf(room: Room): RoomSummary {
  return { code: room.code, view: viewOf(room), updatedAt: room.updatedAt };
}

function hostedRooms(referee: Referee, device: string): Room[] {
  const open = referee.liveRooms().map(({ room }) => room);
  const rooms = [...referee.store.lobbies(device), ...open].filter(
    (room) => room.host === device && !isUnfinished(room),
  );
  return [...new Map(rooms.map((room) => [room.code, room])).values()];
}

/** One page's dealings with the Referee, whether a socket lies between them or nothing does. */
export function openSession(referee: Referee, actor: Actor, send: Watcher["send"]): Session {
  const { store } = referee;
  const watcher: Watcher = { ...actor, send };
  const watching = new Set<string>();

  function unwatch(code: string, isStale = false): Promise<void> {
    watching.delete(code);
    return referee.unwatch(watcher, code, isStale);
  }

  const handlers: Handlers<SessionRequest> = {
    "room:create": (plan) => referee.create(actor, plan),
    "room:command": ({ code, command }) => referee.command(actor, code, command),
    "room:watch": async ({ code }) => {
      watching.add(code);
      const snapshot = await referee.watch(watcher, code);
      if (!snapshot.ok) await unwatch(code);
      return snapshot;
    },
    "room:unwatch": ({ code }) => unwatch(code).then(() => accept({})),
    "games:list": ({ hosted }) => {
      const { device } = actor;
      const rooms = [...store.unfinished(device), ...(hosted ? hostedRooms(referee, device) : [])]
        .filter((room) => policyOf(room).standsAlone)
        .sort((a, b) => b.updatedAt - a.updatedAt);
      return accept(rooms.map((room) => ({ ...summaryOf(room), isHost: room.host === device })));
    },
    "records:list": ({ limit }) => accept(store.standings(limit)),
    "records:player": ({ key }) => {
      const record = store.record(key);
      return record ? accept(record) : refuse("no-such-player");
    },
    "records:room": ({ code }) => {
      const saved = store.peek(code);
      if (!saved.ok) return saved;
      const room = saved.value;
      const finishers = room.phase === "over" ? playersAt(room, room.game.rollNo - 1) : [];
      // Someone renamed since the ending still shows its result, but a record does not stay with a seat that was left.
      const players = room.seats.map((seat, at) => (finishers[at]?.device === seat.device && finishers[at]) || seat);
      // Where none are kept, a record under the same name would give the name away.
      if (!policyOf(room).keepsRecords) return accept(players.map(() => null));
      const records = players.map((seat) => seat.kind !== "open" && store.record(recordKey(seat)));
      return accept(records.map((record) => (record ? standingOf(record) : null)));
    },
  };

  const close = async (): Promise<void> => void (await Promise.all([...watching].map((code) => unwatch(code))));
  return { handlers, watching, unwatch, close };
}
