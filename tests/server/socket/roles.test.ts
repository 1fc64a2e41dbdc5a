import { expect, test } from "vitest";
import { LESSON_REQUESTS } from "../../../shared/protocol/lesson-messages.ts";
import { REQUESTS } from "../../../shared/protocol/messages.ts";
import { Command } from "../../../shared/room/commands.ts";
import { newToken } from "../../support/device.ts";
import { jpeg } from "../../support/pictures.ts";
import { human, OPEN, plan, SPRINT, serverFixture } from "./fixture.ts";

const ROLES = ["stranger", "watcher", "player", "standIn", "host", "operator"];
const SEAT_OF = { standIn: 0, player: 1, host: 3 };
const AWAY = 2;
const ok = "ok";
const BAD = "bad-request";
const [HOST, SEAT, TURN, OPER] = ["not-host", "not-your-seat", "not-your-turn", "not-operator"];

/** "own" is the sender's seat, or the player's if the sender has none. */
// biome-ignore format: a table
const COMMANDS = {
  //                     stranger watcher player standIn host operator
  "sit":                 [ok,   ok,   ok,   ok,   ok,   ok],
  "take":                [ok,   ok,   ok,   ok,   ok,   ok],
  "claim":               [SEAT, ok,   ok,   ok,   ok,   ok],
  "withdraw":            [SEAT, ok,   ok,   ok,   ok,   ok],
  "answer own":          [SEAT, SEAT, ok,   ok,   ok,   SEAT],
  "answer another's":    [SEAT, SEAT, SEAT, SEAT, SEAT, SEAT],
  "roll own":            [TURN, TURN, ok,   ok,   ok,   TURN],
  "roll another's":      [TURN, TURN, TURN, TURN, TURN, TURN],
  "pick own":            [TURN, TURN, ok,   ok,   ok,   TURN],
  "pick another's":      [TURN, TURN, TURN, TURN, TURN, TURN],
  // This room has no cards, so the mover holds none.
  "play-card own":       [TURN, TURN, "bad-card", "bad-card", "bad-card", TURN],
  "play-card another's": [TURN, TURN, TURN, TURN, TURN, TURN],
  "leave own":           [SEAT, SEAT, ok,   ok,   ok,   SEAT],
  "leave another's":     [SEAT, SEAT, SEAT, SEAT, SEAT, SEAT],
  "offer own":           [SEAT, SEAT, ok,   ok,   ok,   SEAT],
  "offer another's":     [SEAT, SEAT, SEAT, SEAT, SEAT, SEAT],
  "rename own":          [SEAT, SEAT, ok,   ok,   ok,   ok],
  "rename another's":    [SEAT, SEAT, SEAT, SEAT, ok,   ok],
  "adjust-seat own":     [SEAT, SEAT, ok,   ok,   ok,   ok],
  "adjust-seat other's": [SEAT, SEAT, SEAT, SEAT, ok,   ok],
  "last-round":          [HOST, HOST, HOST, ok,   ok,   ok],
  "start":               [HOST, HOST, HOST, ok,   ok,   ok],
  "pause":               [HOST, HOST, HOST, ok,   ok,   ok],
  "resume":              [HOST, HOST, HOST, ok,   ok,   ok],
  "go-on":               [HOST, HOST, HOST, ok,   ok,   ok],
  "roll-for another's":  [HOST, HOST, HOST, ok,   ok,   ok],
  "rematch":             [HOST, HOST, HOST, ok,   ok,   ok],
  "approve another's":   [HOST, HOST, HOST, ok,   ok,   ok],
  "deny another's":      [HOST, HOST, HOST, ok,   ok,   ok],
  "approve host's":      [HOST, HOST, HOST, HOST, ok,   ok],
  "deny host's":         [HOST, HOST, HOST, HOST, ok,   ok],
  // This room has no teams, so those who may send these are told `stale`.
  "reveal":              [HOST, HOST, HOST, HOST, "stale", "stale"],
  "mark":                [HOST, HOST, HOST, HOST, "stale", "stale"],
  "skip":                [HOST, HOST, HOST, HOST, "stale", "stale"],
  "configure":           [HOST, HOST, HOST, HOST, ok,   ok],
  "choose":              [HOST, HOST, HOST, HOST, ok,   ok],
  "adjust":              [HOST, HOST, HOST, HOST, ok,   ok],
  "remove another's":    [HOST, HOST, HOST, HOST, ok,   ok],
  "reset":               [HOST, HOST, HOST, HOST, ok,   ok],
  "delete":              [HOST, HOST, HOST, HOST, ok,   ok],
};

// biome-ignore format: a table
const OTHER_REQUESTS = {
  "room:create":         [ok,   ok,   ok,   ok,   ok,   ok],
  "room:watch":          [ok,   ok,   ok,   ok,   ok,   ok],
  "room:unwatch":        [ok,   ok,   ok,   ok,   ok,   ok],
  "games:list":          [ok,   ok,   ok,   ok,   ok,   ok],
  "records:list":        [ok,   ok,   ok,   ok,   ok,   ok],
  "records:player":      [ok,   ok,   ok,   ok,   ok,   ok],
  "records:room":        [ok,   ok,   ok,   ok,   ok,   ok],
  "rooms:watch":         [ok,   ok,   ok,   ok,   ok,   ok],
  "rooms:unwatch":       [ok,   ok,   ok,   ok,   ok,   ok],
  "library:list":        [ok,   ok,   ok,   ok,   ok,   ok],
  "library:damaged":     [ok,   ok,   ok,   ok,   ok,   ok],
  "library:get":         [ok,   ok,   ok,   ok,   ok,   ok],
  "library:put":         [ok,   ok,   ok,   ok,   ok,   ok],
  "library:delete":      [ok,   ok,   ok,   ok,   ok,   ok],
  "picture:put":         [ok,   ok,   ok,   ok,   ok,   ok],
  "picture:get":         [ok,   ok,   ok,   ok,   ok,   ok],
  "library:list class":  [OPER, OPER, OPER, OPER, OPER, ok],
  "library:damaged class":[OPER, OPER, OPER, OPER, OPER, ok],
  "library:get class":   [OPER, OPER, OPER, OPER, OPER, ok],
  "library:put class":   [OPER, OPER, OPER, OPER, OPER, ok],
  "library:delete class":[OPER, OPER, OPER, OPER, OPER, ok],
  "everything:export games":   [ok,   ok,   ok,   ok,   ok,   ok],
  "everything:export results": [OPER, OPER, OPER, OPER, OPER, ok],
  "everything:export lessons": [OPER, OPER, OPER, OPER, OPER, ok],
  // No game or lesson is sent, so those who may send one are told `bad-request`.
  "everything:import games":   [BAD,  BAD,  BAD,  BAD,  BAD,  BAD],
  "everything:import results": [OPER, OPER, OPER, OPER, OPER, ok],
  "everything:import lessons": [OPER, OPER, OPER, OPER, OPER, BAD],
  "operator:rooms":      [OPER, OPER, OPER, OPER, OPER, ok],
  "operator:mute":       [OPER, OPER, OPER, OPER, OPER, ok],
  "operator:stop":       [OPER, OPER, OPER, OPER, OPER, ok],
  "operator:forget":     [OPER, OPER, OPER, OPER, OPER, ok],
};

async function everyRole() {
  const { server, join, operator, stored } = await serverFixture();
  const devices = { operator: await operator() };
  for (const name of [...ROLES.slice(0, -1), "absentee", "observer"]) devices[name] = await join();
  const { watcher, player, standIn, host, absentee, observer } = devices;

  /** A room in which nothing but the sender's role stands in the way of this command. */
  async function scene(type: string, seat: number, role: string) {
    const questions = type === "answer" ? { kind: "sums", topic: "times", tables: [7] } : null;
    const code = await host.create([OPEN, OPEN, OPEN, human("Host")], {
      board: SPRINT,
      rules: { pick: true },
      questions,
    });
    const must = (device, command) => device.must("room:command", { code, command });
    const which = async () => (({ gameId, rollNo }) => ({ gameId, rollNo }))((await observer.watch(code)).view);
    const throwDice = async (...dice: number[]) => {
      server.die.load(...dice);
      await must(host, { type: "roll-for", ...(await which()) });
    };
    const present = [watcher, player, standIn, devices.operator, observer];
    if (["claim", "withdraw"].includes(type) && role === "host") present.push(host);
    await Promise.all(present.map((device) => device.watch(code)));
    for (const device of type === "sit" ? [standIn, player] : [standIn, player, absentee]) {
      await must(device, { type: "sit" });
    }

    const key = newToken();
    if (!["sit", "leave", "rename", "start", "choose", "configure"].includes(type)) await must(host, { type: "start" });
    if (["roll", "pick", "play-card", "roll-for"].includes(type))
      for (let turn = 0; turn < seat; turn++) await throwDice(2, 2);
    if (type === "pick") await throwDice(1, 2);
    if (type === "rematch") await throwDice(3, 3);
    if (type === "resume") await must(host, { type: "pause" });
    if (type === "take") await must(absentee, { type: "offer", seat: AWAY, key });
    if (type === "approve" || type === "deny") await must(observer, { type: "claim", seat });
    const { claim } = (await observer.watch(code)).me;
    const id = questions && (await [standIn, player, absentee, host][seat].watch(code)).me.questions[0].id;
    const changes = {
      id: id ?? "",
      right: [],
      text: "7",
      name: "New",
      options: { pace: "calm" },
      settings: { pace: "calm" },
    };
    return { code, command: { type, seat, key, claim, index: 0, card: "two", ...(await which()), ...changes } };
  }

  /** "ok", or the reason, once it is sure that a refusal changed nothing and told nobody anything. */
  async function outcome(role: string, name: string, ask) {
    const state = async () => [
      await observer.watch(ask.code),
      stored(),
      ["room:diff", "room:presence", "room:me", "server:info"].map((event) => observer.heard(event).length),
    ];
    const before = await state();
    const answer = await devices[role].ask(name, ask);
    if (!answer.ok) expect(await state()).toEqual(before);
    await host.command(ask.code, { type: "delete" });
    return answer.ok ? ok : answer.reason;
  }

  return { scene, outcome };
}

test("the tables leave out no command and no request", () => {
  const types = Command.def.options.flatMap((option) => option.shape.type.def.values);
  expect(new Set(Object.keys(COMMANDS).map((row) => row.split(" ")[0]))).toEqual(new Set(types));
  const names = Object.keys(OTHER_REQUESTS).map((row) => row.split(" ")[0]);
  // Lessons have a table of their own, in lesson/roles.test.ts.
  expect(new Set([...names, ...Object.keys(LESSON_REQUESTS), "room:command"])).toEqual(new Set(Object.keys(REQUESTS)));
});

test("each role may send just the commands that the table says, and a refusal changes nothing", async () => {
  const { scene, outcome } = await everyRole();
  const found = {};
  for (const row of Object.keys(COMMANDS)) {
    const [type, whose] = row.split(" ");
    found[row] = [];
    for (const role of ROLES) {
      const seat = { own: SEAT_OF[role] ?? SEAT_OF.player, "host's": SEAT_OF.host }[whose] ?? AWAY;
      found[row].push(await outcome(role, "room:command", await scene(type, seat, role)));
    }
  }
  expect(found).toEqual(COMMANDS);
});

test("each role may make just the requests that the table says, and a refusal changes nothing", async () => {
  const { scene, outcome } = await everyRole();
  await scene("rematch", AWAY, "host");
  const found = {};
  for (const row of Object.keys(OTHER_REQUESTS)) {
    const [name, kind = "board"] = row.split(" ");
    const { id, data } = jpeg(1);
    const item = { kind, part: kind, items: [], id, data, changedAt: 1, value: { ...SPRINT, names: ["Sam"] } };
    found[row] = [];
    for (const role of ROLES) {
      const { code } = await scene("pause", AWAY, role);
      found[row].push(
        await outcome(role, name, { ...plan(), ...item, code, key: "name:host", paused: true, muted: true }),
      );
    }
  }
  expect(found).toEqual(OTHER_REQUESTS);
});

test("nobody stands in while the host is there", async () => {
  const { join } = await serverFixture();
  const [host, guest] = [await join(), await join()];
  const code = await host.create([OPEN, OPEN]);
  for (const device of [host, guest]) await device.watch(code);
  await guest.command(code, { type: "sit" });
  expect(await guest.command(code, { type: "start" })).toEqual({ ok: false, reason: HOST });
});
