import type { Clock } from "../../shared/referee/clock.ts";
import { refuse } from "../../shared/room/result.ts";
import {
  type EngineSocket,
  interceptPackets,
  sendAcknowledgement,
  unsentPackets,
  webSocketOf,
} from "./engine-internals.ts";
import {
  BYTES_PER_PACKET,
  LARGEST_REFUSED_BYTES,
  LARGEST_REQUEST_BYTES,
  LARGEST_WITH_SET_BYTES,
  largestRequest,
} from "./limits.ts";
import type { RateLimiter } from "./rate-limiter.ts";

const PAUSE_MS = 1000;
/** The start of a Socket.IO event: the number that its acknowledgement must carry, and its name. */
const EVENT = /^2(\d{0,15})\[(?:"([\w:-]{1,64})")?/;

/** Applies the limits that must hold before a packet is parsed, since parsing and refusing a flood is work too. */
export function filterPackets(engineSocket: EngineSocket, packets: RateLimiter, backlog: number, clock: Clock): void {
  let excess = 0;
  let cancelResume: (() => void) | null = null;

  const resume = (): void => {
    cancelResume?.();
    cancelResume = null;
    webSocketOf(engineSocket)?.resume();
  };

  // A WebSocket is left unread for a while, so the sender waits. Polling cannot be paused, so it is closed.
  const pause = (cost: number): void => {
    const webSocket = webSocketOf(engineSocket);
    excess += cost;
    if (!webSocket && excess > backlog) engineSocket.close(true);
    webSocket?.pause();
    cancelResume ??= clock.after(PAUSE_MS, resume);
  };

  interceptPackets(engineSocket, (data = "") => {
    const size = Buffer.byteLength(data);
    // The cost is capped so that a request with a large `mostBytes` fits in one burst.
    const cost = 1 + Math.min(size, LARGEST_REFUSED_BYTES) / BYTES_PER_PACKET;
    if (packets.take(cost)) excess = 0;
    else pause(cost);
    if (size <= LARGEST_REQUEST_BYTES) return true;

    const [, id, name] = (typeof data === "string" && EVENT.exec(data)) || [];
    const most = largestRequest(name, data as string);
    if (size <= most) return true;
    const hasSet = most === LARGEST_WITH_SET_BYTES;
    if (id === undefined || (size > LARGEST_REFUSED_BYTES && !hasSet)) engineSocket.close(true);
    else if (id) sendAcknowledgement(engineSocket, id, refuse("too-big"));
    return false;
  });
  engineSocket.on("heartbeat", () => {
    if (unsentPackets(engineSocket) > backlog) engineSocket.close(true);
  });
  engineSocket.once("close", resume);
}
