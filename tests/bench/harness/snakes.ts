import { connect, newToken } from "../../support/device.ts";
import { SNAKES as COMMAND } from "../../support/server.ts";
import { SEATS } from "./table.ts";

/** Every device here shares one address and rolls faster than a person can. The limits are still counted. */
const FLAGS = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--rate-limit", "1000000"];

export const SNAKES = {
  name: "This server",
  command: (folder: string) => [COMMAND, ...FLAGS, "--data-dir", folder],

  async openRoom(url: string, number: number, show) {
    const devices = await Promise.all(SEATS.map(() => connect(url)));
    const [host, ...guests] = devices;
    const seats = [{ kind: "human", name: `Host ${number}` }, ...guests.map(() => ({ kind: "open" }))];
    const { code } = await host.must("room:create", { requestId: newToken(), seats });
    const command = (seat: number, command: unknown) => devices[seat].must("room:command", { code, command });
    for (const seat of SEATS.slice(1)) await command(seat, { type: "sit", name: `Guest ${number}.${seat}` });
    await command(0, { type: "start" });

    const views = await Promise.all(
      devices.map(async ({ socket, watch }, screen) => {
        const { view } = await watch(code);
        socket.offAny().on("room:diff", ({ changed, move }) => {
          Object.assign(view, changed);
          if (move) show(screen, { rollNo: view.rollNo, die: move.die, to: view.squares[move.seat] });
        });
        return view;
      }),
    );
    let acknowledged: Promise<unknown>;
    return {
      id: code,
      roll(seat: number) {
        const { gameId, rollNo } = views[seat];
        acknowledged = command(seat, { type: "roll", gameId, rollNo });
      },
      /** Resolves to the seat that begins, once every screen knows. */
      async rematch() {
        const told = devices.map(({ socket }) => new Promise((heard) => socket.once("room:diff", heard)));
        await Promise.all([command(0, { type: "rematch" }), ...told]);
        return views[0].turn;
      },
      acknowledged: () => acknowledged,
      async close() {
        await acknowledged;
        for (const device of devices) device.close();
      },
    };
  },

  async rollsKept(url: string, code: string) {
    const device = await connect(url);
    const answer = await device.ask("room:watch", { code });
    device.close();
    return answer.ok ? answer.value.moves.length : 0;
  },
};
