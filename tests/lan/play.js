// Plays a whole game against the computer on the server at the given address, and prints how it ended.
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";

const socket = io(process.argv[2], { auth: { protocol: 1, token: randomUUID() }, transports: ["websocket"] });

async function ask(event, request) {
  const reply = await socket.timeout(10_000).emitWithAck(event, request);
  if (!reply.ok) throw new Error(`${event} was refused: ${reply.reason}`);
  return reply.value;
}

const { code } = await ask("room:create", {
  requestId: randomUUID(),
  settings: { board: "classic", rules: {}, pace: "instant" },
  seats: [{ kind: "human", name: "Phone" }, { kind: "computer" }],
});
const { view } = await ask("room:watch", { code });
socket.on("room:diff", ({ changed }) => Object.assign(view, changed));

await ask("room:command", { code, command: { type: "start" } });
while (view.phase !== "over") {
  const { turn, gameId, rollNo } = view;
  if (turn === 0) await ask("room:command", { code, command: { type: "roll", gameId, rollNo } });
  else await new Promise((resolve) => socket.once("room:diff", resolve));
}
console.log(JSON.stringify(view));
socket.close();
