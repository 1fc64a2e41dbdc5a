import { JUMPS, SEATS } from "../harness/table.ts";

// Without Node's own WebSocket the SDK uses `ws`, as every other contender's screens do.
globalThis.WebSocket = undefined;
const { Client, ErrorCode } = await import("@colyseus/sdk");

const SERVER = new URL("colyseus-server.js", import.meta.url);

async function enter(joining) {
  const room = await joining;
  room.reconnection.enabled = false;
  await new Promise((synced) => room.onStateChange.once(synced));
  return room;
}

export const COLYSEUS = {
  name: "Colyseus 0.18 as shipped",
  command: () => [SERVER, JUMPS],

  async openRoom(url: string, _: number, show) {
    const client = new Client(url);
    const screens = [await enter(client.create("snakes"))];
    const id = screens[0].roomId;
    while (screens.length < SEATS.length) screens.push(await enter(client.joinById(id)));
    let mover = null;
    for (const [screen, room] of screens.entries()) {
      room.onStateChange(({ rollNo, die, squares }) => rollNo > 0 && show(screen, { rollNo, die, to: squares[mover] }));
    }
    return {
      id,
      roll(seat: number) {
        mover = seat;
        screens[seat].send("roll");
      },
      close: () => screens.map((room) => room.connection.close()),
    };
  },

  async rollsKept(url: string, id: string) {
    try {
      const room = await enter(new Client(url).joinById(id));
      await room.leave();
      return room.state.rollNo;
    } catch (error) {
      if (error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return 0;
      throw error;
    }
  },
};

export const EAGER_COLYSEUS = {
  ...COLYSEUS,
  name: "Colyseus 0.18, patching at once",
  command: () => [SERVER, JUMPS, "at-once"],
};
