import { type Ask, type Handlers, REQUESTS, type RequestName } from "../../shared/protocol/messages.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import { normalCode } from "../../shared/room/codes.ts";
import { type Refusal, type Result, refuse } from "../../shared/room/result.ts";
import { devicesOf } from "../../shared/room/room.ts";
import type { DiskQuota } from "../db/disk-quota.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import type { Connection } from "./admission.ts";
import { COSTS, type Limits, MOST_RECORDS_LISTED, MOST_ROOMS_REPORTED } from "./limits.ts";

type Answer = Result<unknown> | Promise<Result<unknown>>;

export interface GuardContext {
  store: SqliteStore;
  diskQuota: DiskQuota;
  limits: Limits;
  clock: Clock;
}

function isRequest(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(REQUESTS, name);
}

/** Answers one connection's requests: each is counted, validated and corked to the limits before `handlers` see it. */
export function guard(
  handlers: Handlers,
  watching: ReadonlySet<string>,
  { actor, messages, saves, wrongCodes }: Connection,
  { store, diskQuota, limits, clock }: GuardContext,
): (name: unknown, payload: unknown) => Answer {
  const chargeRows = (rows: number): void => messages.spend(Math.floor(rows / COSTS.rowsPerMessage), clock.now());

  /** Out of guesses, an unlisted room answers just as a wrong code does. Listed rooms are no secret. */
  function checkCode(typed: string): Refusal | null {
    const code = normalCode(typed);
    if (watching.has(code) || actor.isOperator) return null;
    if (wrongCodes.allows(1, clock.now())) {
      if (!store.has(code)) wrongCodes.spend(1, clock.now());
      return null;
    }
    const saved = store.load(code);
    const isKnown =
      saved.ok && (saved.value.room.settings.listed || devicesOf(saved.value.room).includes(actor.device));
    return isKnown ? null : refuse("too-fast");
  }

  function checkWatching(code: string): Refusal | null {
    const isFull = watching.size >= limits.roomsPerConnection && !actor.isOperator;
    return isFull && !watching.has(normalCode(code)) ? refuse("too-many") : null;
  }

  function checkSave(beginsGame: boolean, settings?: Ask<"room:create">["settings"]): Refusal | null {
    const cost = beginsGame ? COSTS.savesPerNewGame : 1;
    if (!actor.isOperator && !saves.take(cost, clock.now())) return refuse("too-fast");
    if (typeof settings?.board === "object") messages.spend(COSTS.messagesPerCustomBoard, clock.now());
    return beginsGame && !diskQuota.hasRoom() ? refuse("too-many") : null;
  }

  async function listed<Room>(answer: Result<Room[]> | Promise<Result<Room[]>>): Promise<Result<Room[]>> {
    const rooms = await answer;
    if (rooms.ok) messages.spend(Math.floor(rooms.value.length / COSTS.roomsListedPerMessage), clock.now());
    return rooms;
  }

  const limited: Handlers = {
    ...handlers,
    "room:create": (ask) => checkSave(true, ask.settings) ?? handlers["room:create"](ask),
    "room:command": (ask) => {
      const { command } = ask;
      const beginsGame = command.type === "start" || command.type === "rematch";
      const settings = command.type === "configure" ? command.settings : undefined;
      return checkCode(ask.code) ?? checkSave(beginsGame, settings) ?? handlers["room:command"](ask);
    },
    "room:watch": async (ask) => {
      const snapshot = checkWatching(ask.code) ?? checkCode(ask.code) ?? (await handlers["room:watch"](ask));
      if (snapshot.ok) chargeRows(snapshot.value.moves.length);
      return snapshot;
    },
    "rooms:watch": (ask) => listed(handlers["rooms:watch"](ask)),
    "games:list": (ask) => listed(handlers["games:list"](ask)),
    "records:room": (ask) => checkCode(ask.code) ?? handlers["records:room"](ask),
    "records:list": ({ limit = Infinity }) => handlers["records:list"]({ limit: Math.min(limit, MOST_RECORDS_LISTED) }),
    "operator:create": (ask) => (actor.isOperator ? checkSave(true) : null) ?? handlers["operator:create"](ask),
    "operator:rooms": ({ limit }) =>
      handlers["operator:rooms"]({ limit: limit && Math.min(limit, MOST_ROOMS_REPORTED) }),
  };

  return (name, payload) => {
    if (!messages.take(1, clock.now())) return refuse("too-fast");
    if (!isRequest(name)) return refuse("bad-request");
    const ask = REQUESTS[name].ask.safeParse(payload ?? {});
    if (!ask.success) return refuse("bad-request");
    // The store reads at once, so whatever it reads before the handler returns was read for this request.
    const before = store.upkeep.rowsRead;
    const answer = limited[name](ask.data as never);
    if (store.upkeep.rowsRead > before) chargeRows(store.upkeep.rowsRead - before);
    return answer;
  };
}
