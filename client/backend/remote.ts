import { io } from "socket.io-client";
import { createEmitter } from "../../shared/protocol/link.ts";
import {
  Acknowledgement,
  EVENTS,
  type EventName,
  PROTOCOL,
  REQUESTS,
  type ServerInfo,
} from "../../shared/protocol/messages.ts";
import { inPieces } from "../../shared/protocol/pieces.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import { observable } from "../browser/observable.ts";
import type { Backend, Connection } from "./backend.ts";

const ANSWER_MS = 8000;
const RETRY_MS = 2000;
/** Some filters and proxies leave a WebSocket's handshake hanging, which Socket.IO would try again for ever. */
const WEBSOCKET_MS = 3000;

/** The Referee is on the server that served this page. */
export function remoteBackend(identity: Promise<{ token: string; operator?: string }>): Backend {
  const { on, emit } = createEmitter();
  const connection = observable<Connection>("connecting");
  const server = observable<ServerInfo | null>(null);
  const socket = io({
    autoConnect: false,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 1000,
    timeout: WEBSOCKET_MS,
  });
  void identity.then((auth) => {
    socket.auth = { protocol: PROTOCOL, pieces: true, ...auth };
    socket.connect();
  });

  function lost(): void {
    if (connection.get() !== "offline") connection.set("offline");
    emit("connection", "offline");
    // Socket.IO does not try again when it was the server that hung up.
    if (!socket.active) setTimeout(() => socket.connect(), RETRY_MS);
  }

  socket.on("connect", () => {
    connection.set("online");
    emit("connection", "online");
  });
  socket.io.on("error", ({ message }) => {
    // Socket.IO leaves an attempt that has timed out still trying, and a browser makes the next ones queue behind it.
    socket.io.engine.transport?.close();
    if (message === "timeout") socket.io.timeout(ANSWER_MS).opts.transports = ["polling", "websocket"];
  });
  socket.on("disconnect", lost);
  socket.on("connect_error", ({ message }) => {
    if (message === "wrong-protocol") setTimeout(() => location.reload(), RETRY_MS);
    lost();
  });
  for (const name of Object.keys(EVENTS) as EventName[]) {
    socket.on(name, (payload: unknown) => {
      const event = EVENTS[name].safeParse(payload);
      if (event.success) emit(name, event.data);
      else emit("stale", undefined);
    });
  }
  // Read before validation, since a newer server's message may no longer pass it.
  let build: unknown;
  socket.on("server:info", (info?: { build?: unknown }) => {
    build ??= info?.build;
    if (build !== info?.build) location.reload();
  });
  on("server:info", server.set);

  const send = inPieces((name, payload) => socket.timeout(ANSWER_MS).emitWithAck(name, payload));
  return {
    hasNetwork: true,
    firstPreset: "sixToStart",
    connection,
    server,
    on,
    async request(name, ask) {
      let heard: unknown;
      try {
        heard = await send(name, ask);
      } catch {
        return refuse("offline");
      }
      const answer = Acknowledgement.safeParse(heard).data;
      if (!answer?.ok) return answer ?? refuse("server-error");
      const reply = REQUESTS[name].reply.safeParse(answer.value);
      return reply.success ? accept(reply.data as never) : refuse("server-error");
    },
  };
}
