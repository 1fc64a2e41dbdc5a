import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import { everythingHandlers } from "../../shared/protocol/everything/handlers.ts";
import { libraryHandlers, OPERATOR } from "../../shared/protocol/library.ts";
import type { Handlers, RoomSummary } from "../../shared/protocol/messages.ts";
import { pictureHandlers } from "../../shared/protocol/pictures.ts";
import { openSession } from "../../shared/protocol/session.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { mayWatch } from "../../shared/room/policy.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import type { OriginCheck } from "../http/origins.ts";
import { classHandlers } from "../lesson/classes.ts";
import { openLessonSession } from "../lesson/lesson-session.ts";
import type { Admission, Connection } from "./admission.ts";
import { type EngineSocket, onEvents, queryOf, send } from "./engine-internals.ts";
import { type GuardContext, guard } from "./guard.ts";
import { largestPacketBytes, MOST_RECORDS_LISTED } from "./limits.ts";
import type { OpenRooms } from "./open-rooms.ts";
import { operatorHandlers } from "./operator.ts";
import { withPieces } from "./pieces.ts";
import type { ServerInfoFeed } from "./server-info.ts";

interface Services extends GuardContext {
  referee: Referee;
  openRooms: OpenRooms;
  serverInfo: ServerInfoFeed;
  admission: Admission;
  isAllowed: OriginCheck;
  /** Asks whoever runs the server to stop it. */
  stop(): void;
  onError(error: unknown): void;
}

/** Starts Socket.IO, and passes the requests of each connection to the Referee. */
export function openGateway(http: HttpServer, services: Services): Server {
  const { admission, serverInfo, isAllowed, onError } = services;
  // `j` asks for JSONP, which another site could read through a script tag that sends no Origin.
  const isAllowedRequest = (request: IncomingMessage): boolean =>
    isAllowed(request.headers) && queryOf(request).j === undefined;
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: largestPacketBytes(),
    // Together these notice a dead connection within 10 s.
    pingInterval: 4000,
    pingTimeout: 5000,
    connectTimeout: 10_000,
    // Fastify's hooks never see socket traffic, and CORS does not cover WebSockets.
    allowRequest: (request, answer) => answer(null, isAllowedRequest(request)),
  });
  // `allowRequest` sees only a connection's first request.
  io.engine.use((request: IncomingMessage, _: unknown, next: (error?: Error) => void) =>
    next(queryOf(request).sid && !isAllowedRequest(request) ? new Error("forbidden") : undefined),
  );
  io.engine.on("connection", (engineSocket: EngineSocket) => admission.onEngineSocket(engineSocket));
  io.use((socket, next) => {
    try {
      socket.data = admission.admit(socket.conn, socket.handshake.auth);
    } catch (error) {
      onError(error);
      socket.data = "server-error";
    }
    next(typeof socket.data === "string" ? new Error(socket.data) : undefined);
  });
  services.store.onGamesChange = (devices) => void io.to(devices.map(gamesChannel)).emit("games:changed", {});
  serverInfo.onChange = () => {
    io.to(OPERATOR).emit("server:info", { ...serverInfo.info, isOperator: true });
    io.except(OPERATOR).emit("server:info", { ...serverInfo.info, isOperator: false });
  };
  io.on("connection", (socket) => serve(socket, socket.data, services));
  return io;
}

function gamesChannel(device: string): string {
  return `games:${device}`;
}

function serve(socket: Socket, connection: Connection, services: Services): void {
  const { referee, lessons, store, openRooms, serverInfo, onError } = services;
  const { actor } = connection;
  const engineSocket = socket.conn;
  const tell = (name: string, event: unknown): void => send(engineSocket, name, event);
  const session = openSession(referee, actor, tell);
  const lessonSession = openLessonSession(lessons, actor, tell);
  const sendRooms = (rooms: RoomSummary[]): void => void socket.emit("rooms:list", rooms);

  socket.emit("server:info", { ...serverInfo.info, isOperator: actor.isOperator });
  void socket.join(actor.isOperator ? [actor.device, OPERATOR] : actor.device);

  const library = libraryHandlers(
    store.library,
    actor,
    (owner, kind) => socket.to(owner).emit("library:changed", { kind }),
    (classId) => lessons.erasures.add(lessons.store.codesOfClass(classId).map((code) => ({ code }))),
  );
  const onEdit = (): void => void socket.nsp.to(OPERATOR).emit("library:changed", { kind: "class" });
  const handlers: Handlers = {
    ...session.handlers,
    ...library,
    ...classHandlers(lessons, { store: store.library, handlers: library, onEdit }, actor),
    ...pictureHandlers(store.pictures),
    ...everythingHandlers(referee, actor, lessons),
    ...lessonSession.handlers,
    ...operatorHandlers(referee, store, serverInfo, services.stop),
    "room:watch": async (ask) => {
      const snapshot = await session.handlers["room:watch"](ask);
      if (!snapshot.ok) return lessons.has(ask.code) ? refuse("is-a-lesson") : snapshot;
      const { view, me } = snapshot.value;
      if (mayWatch(view, me, actor) && !(view.lesson && lessons.isClosedTo(actor, view.lesson.code))) return snapshot;
      await session.handlers["room:unwatch"](ask);
      return refuse("no-such-room");
    },
    "records:list": ({ limit = Infinity }) =>
      session.handlers["records:list"]({ limit: Math.min(limit, MOST_RECORDS_LISTED) }),
    "games:list": (ask) => {
      void socket.join(gamesChannel(actor.device));
      return session.handlers["games:list"](ask);
    },
    "rooms:watch": () => accept(openRooms.subscribe(sendRooms)),
    "rooms:unwatch": () => {
      openRooms.unsubscribe(sendRooms);
      return accept({});
    },
  };
  const guarded = guard(handlers, session.watching, connection, services);
  const answer = withPieces(guarded, actor.isOperator, socket.handshake.auth.pieces === true);

  onEvents(socket, async (name, payload, acknowledge) => {
    // A request can trail its socket's end, and would then watch a room for ever.
    if (!socket.connected) return;
    try {
      acknowledge(await answer(name, payload));
    } catch (error) {
      onError(error);
      acknowledge(refuse("server-error"));
    }
  });

  socket.on("disconnect", () => {
    // A connection is admitted once, so it has no further use.
    engineSocket.close();
    openRooms.unsubscribe(sendRooms);
    lessonSession.close();
    session.close().catch(onError);
  });
}
