import { once } from "node:events";
import { createServer } from "node:http";
import { Socket as TcpSocket } from "node:net";
import { Server } from "socket.io";
import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  interceptPackets,
  onEvents,
  queryOf,
  send,
  unsentPackets,
  webSocketOf,
} from "../../../server/socket/engine-internals.ts";

async function pair(transport: string) {
  const http = createServer();
  const server = new Server(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const device = io(`http://127.0.0.1:${http.address().port}`, { transports: [transport], reconnection: false });
  onTestFinished(async () => {
    device.close();
    http.closeAllConnections();
    await server.close();
  });
  const heard = [];
  device.onAny((name, event) => heard.push([name, event]));
  const [socket] = await once(server, "connection");
  return { socket, device, heard };
}

test.each(["websocket", "polling"])("by %s, events keep their order among Socket.IO's own", async (transport) => {
  const { socket, heard } = await pair(transport);
  const event = { name: 'سارة 👧 "\u2028' };
  const expected = ["a", "b", "c", "d", "e", "f"].map((name) => [name, event]);
  for (const [name] of expected) {
    if (name === "c" || name === "d") socket.emit(name, event);
    else send(socket.conn, name, event);
  }
  await expect.poll(() => heard).toEqual(expected);
});

test.each(["websocket", "polling"])(
  "by %s, an acknowledgement follows its event, past Socket.IO's encoder",
  async (transport) => {
    const { socket, device, heard } = await pair(transport);
    const encoded = vi.spyOn(socket.client.encoder, "encode");
    onEvents(socket, (_, name, acknowledge) => {
      send(socket.conn, "news", {});
      acknowledge({ name });
    });
    for (const name of ["سارة 👧", "Bo"]) expect(await device.emitWithAck("ask", name)).toEqual({ name });
    expect(heard).toHaveLength(2);
    expect(encoded).not.toHaveBeenCalled();
  },
);

test("an event that wants no acknowledgement gets none", async () => {
  const { socket, device } = await pair("websocket");
  await expect.poll(() => device.connected).toBe(true);
  const packets = [];
  device.io.on("packet", ({ data }) => packets.push(data.at(-1)));
  onEvents(socket, (name, _, acknowledge) => acknowledge(name));
  device.emit("told");
  await device.emitWithAck("asked");
  expect(packets).toEqual(["asked"]);
});

test("what a device does not read waits where the backlog is counted, and arrives in order", async () => {
  const { socket, heard } = await pair("websocket");
  const padding = "x".repeat(100_000);
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  await expect.poll(() => socket.conn.writeBuffer.length).toBe(0);
  for (const number of numbers) send(socket.conn, "news", { number, padding });
  expect(socket.conn.writeBuffer.length).toBeGreaterThan(0);
  await expect.poll(() => heard.map(([, { number }]) => number)).toEqual(numbers);
});

test("an idle WebSocket is written to directly, and its TCP socket is corked until the next tick", async () => {
  const { socket, heard } = await pair("websocket");
  const webSocket = webSocketOf(socket.conn);
  await expect.poll(() => [unsentPackets(socket.conn), webSocket.bufferedAmount]).toEqual([0, 0]);
  const queued = vi.spyOn(socket.conn, "write");
  send(socket.conn, "a", {});
  expect(webSocket._socket).toBeInstanceOf(TcpSocket);
  expect(webSocket._socket.writableCorked).toBe(1);
  send(socket.conn, "b", {});
  expect(queued).not.toHaveBeenCalled();
  await expect
    .poll(() => heard)
    .toEqual([
      ["a", {}],
      ["b", {}],
    ]);
  expect(webSocket._socket.writableCorked).toBe(0);
});

test.each([10, 100, 70_000])("a text of %i letters is framed as ws would frame it", async (length) => {
  const { socket, heard } = await pair("websocket");
  await expect.poll(() => unsentPackets(socket.conn)).toBe(0);
  const event = "é".repeat(length);
  send(socket.conn, "news", event);
  await expect.poll(() => heard).toEqual([["news", event]]);
});

test("nothing is written after a WebSocket's closing frame", async () => {
  const { socket } = await pair("websocket");
  const webSocket = webSocketOf(socket.conn);
  await expect.poll(() => unsentPackets(socket.conn)).toBe(0);
  webSocket.close();
  const written = vi.spyOn(webSocket._socket, "write");
  send(socket.conn, "news", {});
  expect(written).not.toHaveBeenCalled();
});

test("only a WebSocket can be paused", async () => {
  const webSocket = webSocketOf((await pair("websocket")).socket.conn);
  webSocket.pause();
  expect(webSocket._socket.isPaused()).toBe(true);
  webSocket.resume();
  expect(webSocket._socket.isPaused()).toBe(false);
  expect(webSocketOf((await pair("polling")).socket.conn)).toBeUndefined();
});

test.each(["websocket", "polling"])(
  "by %s, the query is read, and packets can be dropped unparsed",
  async (transport) => {
    const { socket, device } = await pair(transport);
    expect(queryOf(socket.request)).toMatchObject({ EIO: "4", transport });
    const received = [];
    socket.onAny((name) => received.push(name));
    interceptPackets(socket.conn, (data) => data !== '2["dropped"]');
    device.emit("dropped").emit("kept");
    await expect.poll(() => received).toEqual(["kept"]);
  },
);
