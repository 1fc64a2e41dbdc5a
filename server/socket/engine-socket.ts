import type { Socket as Wire } from "node:net";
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
  _socket: Wire;
}

interface Packet {
  type: string;
  data?: string | Buffer;
}

const REST_MS = 1000;
/** A Socket.IO event, and the number that its acknowledgement must carry. */
const EVENT = /^2(\d{0,15})\[/;

/** Looks at each packet before it is parsed, since parsing and refusing a flood is work too. */
export function screen(line: EngineSocket, packets: RateLimiter, backlog: number, clock: Clock): void {
  const internals = line as unknown as EngineInternals;
  let excess = 0;
  let cancelRest: (() => void) | null = null;

  const wake = (): void => {
    cancelRest?.();
    cancelRest = null;
    internals.transport.socket?.resume();
  };

  // A WebSocket is left unread for a while, so the sender waits. Polling has no such brake.
  const holdBack = (cost: number): void => {
    const { socket } = internals.transport;
    excess += cost;
    if (!socket && excess > backlog) line.close(true);
    socket?.pause();
    cancelRest ??= clock.after(REST_MS, wake);
  };

  line.on("packet", (packet: Packet) => {
    const size = packet.data === undefined ? 0 : Buffer.byteLength(packet.data);
    const cost = 1 + size / COSTS.bytesPerPacket;
    if (packets.take(cost, clock.now())) excess = 0;
    else holdBack(cost);
    if (size > LARGEST_REQUEST_BYTES) refuseUnparsed(line, packet);
  });
  line.on("heartbeat", () => {
    if (internals.writeBuffer.length > backlog) line.close(true);
  });
  line.once("close", wake);
}

function refuseUnparsed(line: EngineSocket, packet: Packet): void {
  const id = typeof packet.data === "string" ? EVENT.exec(packet.data)?.[1] : undefined;
  packet.type = "noop";
  if (id === undefined) line.close(true);
  else if (id) line.write(`3${id}${JSON.stringify([refuse("too-big")])}`);
}
