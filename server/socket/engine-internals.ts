// The only file that uses private parts of Socket.IO, Engine.IO and ws. package.json bundles the versions that were tested.
import type { IncomingMessage } from "node:http";
import type { Socket as TcpSocket } from "node:net";
import type { Socket } from "socket.io";

/** The connection beneath a socket, by WebSocket or by polling. */
export type EngineSocket = Socket["conn"];

interface EngineInternals {
  writeBuffer: unknown[];
  transport: { socket?: WebSocket };
}

interface SocketInternals {
  /** Is given each event once it is parsed. It has an `id` if it wants an acknowledgement. */
  onevent(packet: { id?: number; data: unknown[] }): void;
}

/** As much of the `ws` package's class as is used. */
interface WebSocket {
  readyState: number;
  bufferedAmount: number;
  pause(): void;
  resume(): void;
  _socket: TcpSocket;
  _sender: { constructor: { frame(bytes: Buffer, options: typeof TEXT_FRAME): Buffer[] } };
}

/** The query string, exactly as Engine.IO has read it. */
export function queryOf(request: IncomingMessage): Partial<Record<string, string>> {
  return (request as IncomingMessage & { _query: Record<string, string> })._query;
}

/** Undefined while the connection polls. */
export function webSocketOf(engineSocket: EngineSocket): Pick<WebSocket, "pause" | "resume"> | undefined {
  return (engineSocket as unknown as EngineInternals).transport.socket;
}

export function unsentPackets(engineSocket: EngineSocket): number {
  return (engineSocket as unknown as EngineInternals).writeBuffer.length;
}

/** Calls `keep` with each packet before Socket.IO parses it, and drops the packet if that returns false. */
export function interceptPackets(engineSocket: EngineSocket, keep: (data?: string | Buffer) => boolean): void {
  engineSocket.on("packet", (packet: { type: string; data?: string | Buffer }) => {
    if (!keep(packet.data)) packet.type = "noop";
  });
}

const OPEN = 1;
const TEXT_FRAME = { fin: true, opcode: 1, mask: false };

interface Packet {
  text: string;
  /** As it goes over a WebSocket, once one has needed it. */
  frame?: Buffer;
}

/** For Socket.IO, `2` begins an event and `3` an acknowledgement. */
function packetOf(start: string, values: unknown[]): Packet {
  return { text: start + JSON.stringify(values) };
}

/** For Engine.IO, `4` begins a message. */
function frameOf({ _sender }: WebSocket, text: string): Buffer {
  return Buffer.concat(_sender.constructor.frame(Buffer.from(`4${text}`), TEXT_FRAME));
}

/** A room hands the same event to each of its watchers in a row, so remembering one is enough. */
let latest: { name: string; event: unknown; packet: Packet } | undefined;

function encoded(name: string, event: unknown): Packet {
  if (!latest || latest.event !== event || latest.name !== name)
    latest = { name, event, packet: packetOf("2", [name, event]) };
  return latest.packet;
}

/** Enough for the events of one change. Beyond it they wait in Engine.IO's queue, where the backlog is counted. */
const MOST_BUFFERED_BYTES = 8 * 1024;

const corked: TcpSocket[] = [];

/** An acknowledgement follows its event by a few promises, and can then share its system call and its packet. */
function corkUntilNextTick(tcpSocket: TcpSocket): void {
  tcpSocket.cork();
  if (corked.push(tcpSocket) > 1) return;
  process.nextTick(() => {
    for (const each of corked.splice(0)) each.uncork();
  });
}

/**
 * What `socket.emit` does, for events that are never changed once sent: each is encoded and framed once for all its watchers,
 * and skips Engine.IO's queue when nothing waits in it.
 */
export function send(engineSocket: EngineSocket, name: string, event: unknown): void {
  write(engineSocket, encoded(name, event));
}

/** Goes the way of `send`. Socket.IO would search the answer for binary data, and queue it. */
export function sendAcknowledgement(engineSocket: EngineSocket, id: number | string, answer: unknown): void {
  write(engineSocket, packetOf(`3${id}`, [answer]));
}

type Listener = (name: unknown, payload: unknown, acknowledge: (answer: unknown) => void) => void;

/** What `socket.onAny` does, but with `sendAcknowledgement`. */
export function onEvents(socket: Socket, listener: Listener): void {
  (socket as unknown as SocketInternals).onevent = ({ id, data: [name, payload] }) =>
    listener(name, payload, (answer) => {
      if (id !== undefined) sendAcknowledgement(socket.conn, id, answer);
    });
}

function write(engineSocket: EngineSocket, packet: Packet): void {
  const { transport, writeBuffer } = engineSocket as unknown as EngineInternals;
  const webSocket = transport.socket;
  if (writeBuffer.length === 0 && webSocket?.readyState === OPEN && webSocket.bufferedAmount < MOST_BUFFERED_BYTES) {
    packet.frame ??= frameOf(webSocket, packet.text);
    corkUntilNextTick(webSocket._socket);
    webSocket._socket.write(packet.frame);
  } else engineSocket.write(packet.text);
}
