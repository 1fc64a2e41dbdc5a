import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { anyDie, newGame, play } from "../floor/rules.js";

const patchesAtOnce = process.argv.includes("at-once");
const Game = schema({ squares: t.array("uint8"), turn: t.uint8(), rollNo: t.uint16(), die: t.uint8() }, "Game");

class Snakes extends Room {
  onCreate() {
    this.maxClients = 4;
    this.state = new Game(newGame());
    // No rate at all would start a 60 Hz clock in each room, which costs more than a rare empty patch.
    if (patchesAtOnce) this.patchRate = 60_000;
    this.onMessage("roll", (client) => {
      if (client !== this.clients[this.state.turn]) return;
      play(this.state, anyDie());
      if (patchesAtOnce) this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("snakes", Snakes);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
