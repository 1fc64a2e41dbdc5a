import { once } from "node:events";
import { join } from "node:path";
import { io } from "socket.io-client";
import { JUMPS, SEATS } from "../harness/table.ts";

const SERVER = new URL("server.js", import.meta.url);

async function enter(url: string, room: string) {
  const socket = io(url, { auth: { room }, transports: ["websocket"], reconnection: false, forceNew: true });
  const [game] = await once(socket, "game");
  return { socket, game };
}

export const FLOOR = {
  name: "Floor: bare Socket.IO",
  command: () => [SERVER, JUMPS],

  async openRoom(url: string, number: number, show) {
    const id = `room-${number}`;
    const screens = await Promise.all(SEATS.map(() => enter(url, id)));
    for (const [screen, { socket }] of screens.entries()) socket.on("rolled", (roll) => show(screen, roll));
    return {
      id,
      roll: (seat: number) => screens[seat].socket.emit("roll"),
      close: () => screens.map(({ socket }) => socket.close()),
    };
  },

  async rollsKept(url: string, id: string) {
    const { socket, game } = await enter(url, id);
    socket.close();
    return game.rollNo;
  },
};

export const SYNCED_FLOOR = {
  ...FLOOR,
  name: "Floor with SQLite, synced, commits grouped",
  command: (folder: string) => [SERVER, JUMPS, join(folder, "floor.db")],
};
