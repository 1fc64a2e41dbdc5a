import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { send } from "../../../server/socket/send.ts";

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
  return { socket, heard };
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

test("what a device does not read waits where the backlog is counted, and arrives in order", async () => {
  const { socket, heard } = await pair("websocket");
  const padding = "x".repeat(100_000);
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  await expect.poll(() => socket.conn.writeBuffer.length).toBe(0);
  for (const number of numbers) send(socket.conn, "news", { number, padding });
  expect(socket.conn.writeBuffer.length).toBeGreaterThan(0);
  await expect.poll(() => heard.map(([, { number }]) => number)).toEqual(numbers);
});
