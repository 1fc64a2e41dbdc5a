import { Server } from "boardgame.io/dist/cjs/server.js";
import { newGame, play } from "../floor/rules.js";

const game = {
  name: "snakes",
  disableUndo: true,
  setup: newGame,
  moves: {
    roll({ G, random, events }) {
      const seat = G.turn;
      play(G, random.D6());
      if (G.turn !== seat) events.endTurn();
    },
  },
};

// `run` would listen on every address, and adds only the lobby's routes.
const http = Server({ games: [game], origins: false }).app.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${http.address().port}`),
);
