// Socket.IO and nothing else: no checks and no acknowledgement. Given a file, it saves each roll before showing it.
import { createServer } from "node:http";
import Libsql from "libsql";
import { Server } from "socket.io";
import { anyDie, newGame, play } from "./rules.js";

const [file] = process.argv.slice(3);
const http = createServer();
const io = new Server(http);
const games = new Map();
const show = (room, roll) => io.to(room).emit("rolled", roll);

function saveThenShow() {
  const database = new Libsql(file);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  database.exec("CREATE TABLE IF NOT EXISTS games (room TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID");
  for (const { room, game } of database.prepare("SELECT * FROM games").all()) games.set(room, JSON.parse(game));
  const write = database.prepare("INSERT OR REPLACE INTO games VALUES (?, ?)");
  const waiting = [];
  const commit = () => {
    database.exec("BEGIN");
    for (const [room] of waiting) write.run([room, JSON.stringify(games.get(room))]);
    database.exec("COMMIT");
    for (const [room, roll] of waiting.splice(0)) show(room, roll);
  };
  return (room, roll) => waiting.push([room, roll]) === 1 && setImmediate(commit);
}

const publish = file ? saveThenShow() : show;

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  if (!games.has(room)) games.set(room, newGame());
  const game = games.get(room);
  socket.join(room);
  socket.emit("game", game);
  socket.on("roll", () => {
    const seat = game.turn;
    play(game, anyDie());
    publish(room, { rollNo: game.rollNo, seat, die: game.die, to: game.squares[seat], turn: game.turn });
  });
});

http.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${http.address().port}`));
