import type { Socket as TcpSocket } from "node:net";
import type { Socket } from "socket.io";
import type { Clock } from "../../shared/referee/clock.ts";
import { refuse } from "../../shared/room/result.ts";
import { COSTS, LARGEST_REQUEST_BYTES } from "./limits.ts";
import type { RateLimiter } from "./token-bucket.ts";

/** The connection beneath a socket, by WebSocket or by polling. */
export type EngineSocket = Socket["conn"];

/** Parts that Engine.IO's types keep private. Only the WebSocket transport has a `socket`. */
export interface EngineInternals {
  writeBuffer: unknown[];
  transport: { socket?: WebSocket };
}

/** As much of the `ws` package's class as is used. */
interface WebSocket {
  bufferedAmount: number;
  send(bytes: Buffer, as: { binary: boolean }): void;
  pause(): void;
  resume(): void;
  _socket: TcpSocket;
}

interface Packet {
  type: string;
  data?: string | Buffer;
}

const PAUSE_MS = 1000;
/** A Socket.IO event, and the number that its acknowledgement must carry. */
const EVENT = /^2(\d{0,15})\[/;

/** Looks at each packet before it is parsed, since parsing and refusing a flood is work too. */
export function filterPackets(engineSocket: EngineSocket, packets: RateLimiter, backlog: number, clock: Clock): void {
  const internals = engineSocket as unknown as EngineInternals;
  let excess = 0;
  let cancelResume: (() => void) | null = null;

  const resume = (): void => {
    cancelResume?.();
    cancelResume = null;
    internals.transport.socket?.resume();
  };

  // A WebSocket is left unread for a while, so the sender waits. Polling has no such brake.
  const pause = (cost: number): void => {
    const { socket } = internals.transport;
    excess += cost;
    if (!socket && excess > backlog) engineSocket.close(true);
    socket?.pause();
    cancelResume ??= clock.after(PAUSE_MS, resume);
  };

  engineSocket.on("packet", (packet: Packet) => {
    const size = packet.data === undefined ? 0 : Buffer.byteLength(packet.data);
    const cost = 1 + size / COSTS.bytesPerPacket;
    if (packets.take(cost, clock.now())) excess = 0;
    else pause(cost);
    if (size > LARGEST_REQUEST_BYTES) refuseUnparsed(engineSocket, packet);
  });
  engineSocket.on("heartbeat", () => {
    if (internals.writeBuffer.length > backlog) engineSocket.close(true);
  });
  engineSocket.once("close", resume);
}

function refuseUnparsed(engineSocket: EngineSocket, packet: Packet): void {
  const id = typeof packet.data === "string" ? EVENT.exec(packet.data)?.[1] : undefined;
  packet.type = "noop";
  if (id === undefined) engineSocket.close(true);
  else if (id) engineSocket.write(`3${id}${JSON.stringify([refuse("too-big")])}`);
}
