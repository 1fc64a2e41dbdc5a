import type { Socket as TcpSocket } from "node:net";
import type { EngineInternals, EngineSocket } from "./engine-socket.ts";

const AS_TEXT = { binary: false };

/** A room hands the same event to each of its watchers in a row, so remembering one is enough. */
let latest: { name: string; event: unknown; packet: string; bytes: Buffer } | undefined;

/** `2` marks an event for Socket.IO, and `4` a message for Engine.IO. */
function encoded(name: string, event: unknown): NonNullable<typeof latest> {
  if (latest && latest.event === event && latest.name === name) return latest;
  const packet = `2${JSON.stringify([name, event])}`;
  latest = { name, event, packet, bytes: Buffer.from(`4${packet}`) };
  return latest;
}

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
 * What `socket.emit` does, for events that are never changed once sent: each is encoded once for all its watchers,
 * and skips Engine.IO's queue when nothing is waiting ahead of it.
 */
export function send(engineSocket: EngineSocket, name: string, event: unknown): void {
  const { packet, bytes } = encoded(name, event);
  const { transport, writeBuffer } = engineSocket as unknown as EngineInternals;
  if (writeBuffer.length === 0 && transport.socket?.bufferedAmount === 0) {
    corkUntilNextTick(transport.socket._socket);
    transport.socket.send(bytes, AS_TEXT);
  } else engineSocket.write(packet);
}
