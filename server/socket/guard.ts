import { type Handlers, REQUESTS, type Reply, type RequestName } from "../../shared/protocol/messages.ts";
import { type Refusal, type Result, refuse } from "../../shared/room/result.ts";
import { devicesOf } from "../../shared/room/room.ts";
import type { DiskQuota } from "../db/disk-quota.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import type { Lessons } from "../lesson/lessons.ts";
import type { Connection } from "./admission.ts";
import { type Cost, costOf, type Limits, ROWS_PER_MESSAGE } from "./limits.ts";

type Answer = Result<unknown> | Promise<Result<unknown>>;

const PLAYS = ["roll", "pick", "answer", "play-card", "reveal", "mark", "skip"];

export interface GuardContext {
  store: SqliteStore;
  lessons: Lessons;
  diskQuota: DiskQuota;
  limits: Limits;
}

function isRequest(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(REQUESTS, name);
}

/** Answers one connection's requests: each is counted, validated and held to the limits before `handlers` see it. */
export function guard(
  handlers: Handlers,
  watching: ReadonlySet<string>,
  { actor, messages, saves, wrongCodes }: Connection,
  { store, lessons, diskQuota, limits }: GuardContext,
): (name: unknown, payload: unknown) => Answer {
  /** Out of guesses, an unlisted room answers just as a wrong code does. Listed rooms are no secret. */
  function checkCode(code: string): Refusal | null {
    if (watching.has(code) || actor.isOperator) return null;
    if (wrongCodes.allows(1)) {
      if (!store.has(code) && !lessons.has(code)) wrongCodes.spend(1);
      return null;
    }
    const saved = store.peek(code);
    const isKnown = saved.ok && (saved.value.settings.listed || devicesOf(saved.value).includes(actor.device));
    return isKnown || lessons.hasPupil(code, actor.device) ? null : refuse("too-fast");
  }

  function checkWatching(code: string): Refusal | null {
    const isFull = watching.size >= limits.roomsPerConnection && !actor.isOperator;
    return isFull && !watching.has(code) ? refuse("too-many") : null;
  }

  function charge(cost: Cost): Refusal | null {
    if (cost.saves && !actor.isOperator && !saves.take(cost.saves)) return refuse("too-fast");
    if (cost.messages) messages.spend(cost.messages);
    return cost.needsDisk && !diskQuota.hasRoom() ? refuse("too-many") : null;
  }

  async function chargeReply(
    answer: Answer,
    itemsPerMessage: number,
    itemsIn: (reply: never) => unknown[],
  ): Promise<Result<unknown>> {
    const reply = await answer;
    if (reply.ok) messages.spend(Math.floor(itemsIn(reply.value as never).length / itemsPerMessage));
    return reply;
  }

  function handle(name: RequestName, ask: object): Answer {
    const cost = costOf(name, ask);
    const { code } = ask as { code: string };
    const isWatch = name === "room:watch";
    const refusal = (isWatch && checkWatching(code)) || (cost.hasRoomCode && checkCode(code)) || charge(cost);
    if (refusal) return refusal;
    const rowsBefore = store.database.rowsRead;
    const answer = handlers[name](ask as never);
    // A room that had to be read from the disk is charged for its rows instead.
    if (isWatch && store.database.rowsRead === rowsBefore)
      return chargeReply(answer, ROWS_PER_MESSAGE, ({ moves }: Reply<"room:watch">) => moves);
    return cost.itemsPerMessage ? chargeReply(answer, cost.itemsPerMessage, (list: unknown[]) => list) : answer;
  }

  /** Opening a long game can leave a connection in debt, which must not keep its player from playing. */
  function isPlay(name: unknown, payload: unknown): boolean {
    const { code, command } = (payload ?? {}) as { code?: string; command?: { type?: string } };
    return name === "room:command" && watching.has(code ?? "") && PLAYS.includes(command?.type ?? "");
  }

  return (name, payload) => {
    if (!messages.take(1, { despiteDebt: isPlay(name, payload) })) return refuse("too-fast");
    if (!isRequest(name)) return refuse("bad-request");
    const ask = REQUESTS[name].ask.safeParse(payload ?? {});
    if (!ask.success) return refuse("bad-request");
    if (name.startsWith("operator:") && !actor.isOperator) return refuse("not-operator");
    // The store reads at once, so whatever it reads before the handler returns was read for this request.
    const before = store.database.rowsRead;
    const answer = handle(name, ask.data);
    const rows = store.database.rowsRead - before;
    if (rows > 0) messages.spend(Math.floor(rows / ROWS_PER_MESSAGE));
    return answer;
  };
}
