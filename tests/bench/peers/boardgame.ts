import { once } from "node:events";
import { io } from "socket.io-client";
import { JUMPS, SEATS } from "../harness/table.ts";

/** Speaks what boardgame.io's client would, so that the client's own work is not charged to the server. */
async function enter(url: string, match: string, seat: number) {
  const socket = io(`${url}/snakes`, { transports: ["websocket"], reconnection: false, forceNew: true });
  socket.emit("sync", match, String(seat), undefined, SEATS.length);
  const [, { state }] = await once(socket, "sync");
  return { socket, state };
}

export const BOARDGAME = {
  name: "boardgame.io 0.50",
  command: () => [new URL("boardgame-server.js", import.meta.url), JUMPS],

  async openRoom(url: string, number: number, show) {
    const id = `room-${number}`;
    const screens = [];
    for (const seat of SEATS) {
      const screen = await enter(url, id, seat);
      screen.socket.on("update", (_, state) => {
        const { rollNo, die, squares } = state.G;
        const to = squares[screen.state.G.turn];
        screen.state = state;
        show(seat, { rollNo, die, to });
      });
      screens.push(screen);
    }
    return {
      id,
      roll(seat: number) {
        const { socket, state } = screens[seat];
        const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: String(seat) } };
        socket.emit("update", action, state._stateID, id, String(seat));
      },
      close: () => screens.map(({ socket }) => socket.close()),
    };
  },

  async rollsKept(url: string, id: string) {
    const { socket, state } = await enter(url, id, 0);
    socket.close();
    return state.G.rollNo;
  },
};
