import { followRoom } from "../../../shared/protocol/follower.ts";
import { createEmitter } from "../../../shared/protocol/link.ts";
import { refuse } from "../../../shared/room/result.ts";
import { openConnection } from "./connection.ts";

type Role = "host" | "guest" | "pupil" | "watcher";

/** A device with the real follower, and a person who taps according to what it shows, and sees to an `errand`. */
export function startPlayer(world, name: string, table: { plan?; code?: string }, role: Role, errand?) {
  const { timeline, ledger } = world;
  const { on, emit } = createEmitter();
  let connection = null;
  let backAt = 0;
  let follower = null;
  const request = (what: string, ask) => connection?.request(what, ask) ?? Promise.resolve(refuse("offline"));

  const player = {
    name,
    table,
    shown: null,
    hasLeft: false,
    leave() {
      player.hasLeft = true;
      disconnect(0);
    },
  };

  function disconnect(ms: number) {
    connection?.cut();
    connection = null;
    backAt = timeline.now() + ms;
  }

  function show(room) {
    if (!room.ok) return ledger.broken.push(new Error(`${name} lost the room: ${room.reason}.`));
    ledger.shown(table.code, room.value, player.shown?.version ?? 0);
    player.shown = room.value;
  }

  function reload() {
    disconnect(0);
    follower?.stop();
    follower = null;
  }

  function live() {
    if (player.hasLeft) return;
    timeline.after(200 + timeline.random(1500), live);
    if (connection && (!connection.isOpen() || (!timeline.hasFaults && connection.mustBreak()))) disconnect(0);
    if (!connection) return connect();
    if (timeline.strikes("lost connections", 3)) return disconnect(timeline.oneOf([0, 0, 2000, 40_000]));
    if (timeline.strikes("reloads", 1)) return reload();
    if (role === "guest" && player.shown && timeline.strikes("players gone for good", 1)) return player.leave();
    void errand?.(request);
    if (!table.code) return void (role === "host" && create());
    follower ??= followRoom({ on, request }, timeline, table.code, show);
    const command = player.shown && nextTap(timeline, name, role, player.shown);
    if (command) void request("room:command", { code: table.code, command });
  }

  function connect() {
    if (timeline.now() < backAt || !world.machine.isUp || !world.machine.isListening) return;
    connection = openConnection(timeline, world.machine, ledger, name, emit);
    emit("connection", "online");
  }

  async function create() {
    const answer = await request("room:create", table.plan);
    if (answer.ok) table.code = answer.value.code;
  }

  live();
  return player;
}

function nextTap(timeline, name: string, role: string, { view, me, presence }) {
  const { phase, gameId, rollNo, turn, dice, seats } = view;
  const leads = me.isHost || me.seats.includes(presence.standIn);
  if (leads && timeline.strikes("interruptions", 8)) {
    const type = timeline.oneOf(["pause", "pause", "roll-for", "roll-for", "remove", "reset"]);
    return { type, gameId, rollNo, seat: 1 + timeline.random(3) };
  }
  const extra = me.questions?.[0]?.extra;
  if (phase === "playing" && me.questions?.[0] && !(extra && me.seats.includes(turn) && timeline.random(4) > 0)) {
    timeline.count(extra ? "answers between turns" : "answers");
    return { type: "answer", id: me.questions[0].id, text: timeline.oneOf(["1", "2"]) };
  }
  if (phase === "playing" && me.isHost && (view.asked || (view.marked && timeline.random(4) === 0))) {
    const { id, answer } = view.asked ?? view.marked;
    const type = answer ? "mark" : timeline.oneOf(["reveal", "reveal", "skip"]);
    timeline.count("teams' questions");
    return { type, id, right: [...seats.keys()].filter(() => timeline.random(2) === 0) };
  }
  if (phase === "playing" && me.seats.includes(turn)) {
    const card = me.cards?.find(({ seat }) => seat === turn)?.cards[timeline.random(4)];
    if (card) {
      timeline.count("cards");
      const [steps, target, square] = [1 + timeline.random(3), timeline.random(seats.length), timeline.random(25)];
      return { type: "play-card", gameId, rollNo, card, steps, target, square };
    }
    return { type: dice ? "pick" : "roll", gameId, rollNo, index: timeline.random(2) };
  }
  if (phase === "lobby" && role === "guest" && me.seats.length === 0) return { type: "sit", name };
  if (!leads) return null;
  const isFull = seats.every(({ kind }) => kind !== "open");
  if (phase === "lobby" && (isFull || timeline.random(5) === 0)) return { type: "start" };
  if (phase === "paused") return { type: "resume" };
  if (phase === "over" && timeline.hasFaults && view.tv && !view.teams && timeline.random(2) === 0) {
    timeline.count("boards chosen on a phone");
    const rules = { ...view.rules, cards: !view.rules.cards };
    return { type: "choose", board: { ...view.board, snakes: [[17, 4 + timeline.random(4)]] }, rules };
  }
  if (phase === "over") return timeline.hasFaults && { type: "rematch" };
  return presence.held && { type: "go-on" };
}
