import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { type Handlers, type Listing, REQUESTS, type RequestName } from "../shared/protocol.ts";
import type { Clock } from "../shared/room/clock.ts";
import type { Actor } from "../shared/room/permissions.ts";
import type { Referee } from "../shared/room/referee.ts";
import { accept, type Result, refuse } from "../shared/room/refusal.ts";
import { openSession } from "../shared/session.ts";
import { identify } from "./access/identity.ts";
import { allowance, LARGEST_MESSAGE_BYTES } from "./access/limits.ts";
import type { OriginCheck } from "./access/origins.ts";
import type { Bulletin } from "./bulletin.ts";
import type { Directory } from "./directory.ts";
import { operatorHandlers } from "./operator.ts";
import type { SqliteStore } from "./store/sqlite-store.ts";

export interface Services {
  referee: Referee;
  store: SqliteStore;
  directory: Directory;
  bulletin: Bulletin;
  clock: Clock;
  isAllowed: OriginCheck;
  operatorKey: string;
  rateLimit: number;
  onError(error: unknown): void;
}

/** Socket.IO to the Referee, and nothing else. */
export function openGateway(http: HttpServer, services: Services): Server {
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    // Together these notice a dead connection within 10 s.
    pingInterval: 4000,
    pingTimeout: 5000,
    connectTimeout: 10_000,
    // Fastify's hooks never see socket traffic, and CORS does not cover WebSockets.
    allowRequest: (request, answer) => answer(null, services.isAllowed(request.headers)),
  });
  io.use((socket, next) => {
    const actor = identify(socket.handshake.auth, services.operatorKey);
    socket.data = actor;
    next(typeof actor === "string" ? new Error(actor) : undefined);
  });
  io.on("connection", (socket) => serve(socket, socket.data, services));
  return io;
}

function serve(socket: Socket, actor: Actor, services: Services): void {
  const { referee, store, directory, bulletin, clock, rateLimit, onError } = services;
  const session = openSession(referee, actor, (name: string, event: unknown) => socket.emit(name, event));
  const sendRooms = (listings: Listing[]): void => void socket.emit("rooms:list", listings);
  const stopNews = bulletin.subscribe((news) => socket.emit("server:info", { ...news, isOperator: actor.isOperator }));
  const mayAsk = allowance(rateLimit, clock.now);

  const handlers: Handlers = {
    ...session.handlers,
    ...operatorHandlers(actor, referee, store, bulletin),
    "rooms:watch": () => accept(directory.subscribe(sendRooms)),
    "rooms:unwatch": () => {
      directory.unsubscribe(sendRooms);
      return accept({});
    },
  };

  // A throw in here, or calling an acknowledgement that is not a function, would end the process.
  socket.onAny(async (name: unknown, ...rest: unknown[]) => {
    const last = rest.at(-1);
    const acknowledge = typeof last === "function" ? (rest.pop() as (answer: Result<unknown>) => void) : undefined;
    try {
      const answer = mayAsk() ? await dispatch(handlers, name, rest[0]) : refuse("too-fast");
      acknowledge?.(answer);
    } catch (error) {
      onError(error);
      acknowledge?.(refuse("server-error"));
    }
  });

  socket.on("disconnect", () => {
    stopNews();
    directory.unsubscribe(sendRooms);
    session.close().catch(onError);
  });
}

function isRequest(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(REQUESTS, name);
}

function dispatch(handlers: Handlers, name: unknown, payload: unknown): Result<unknown> | Promise<Result<unknown>> {
  if (!isRequest(name)) return refuse("bad-request");
  const ask = REQUESTS[name].ask.safeParse(payload ?? {});
  return ask.success ? handlers[name](ask.data as never) : refuse("bad-request");
}
