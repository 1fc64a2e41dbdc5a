import { connect } from "../support/device.ts";
import { median, printTable, printTargets, ratios, spread } from "./harness/figures.ts";
import { withServer } from "./harness/launch.ts";
import { SNAKES } from "./harness/snakes.ts";
import { SEATS } from "./harness/table.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const ROOMS = 100;
const COMMANDS = { warmUp: 100, measured: 120 };

const items = Array.from({ length: 500 }, (_, n) => ({
  prompt: `Question ${n}`,
  right: ["yes"],
  wrong: ["no", "maybe"],
}));
const KINDS = {
  "Plain rolls": null,
  "Times tables": { kind: "sums", topic: "times", tables: [7, 8] },
  "A set of 500": { kind: "set", name: "Set", items },
};

/** Four screens that always answer rightly. `next` sends the one command that the game is waiting for. */
async function openRoom(url: string, questions) {
  const devices = await Promise.all(SEATS.map(() => connect(url)));
  const code = await devices[0].create(
    SEATS.map(() => ({ kind: "open" })),
    { questions },
  );
  const send = (seat: number, command) => devices[seat].must("room:command", { code, command });
  for (const seat of SEATS) await send(seat, { type: "sit" });
  await send(0, { type: "start" });

  const screens = await Promise.all(devices.map((device) => device.watch(code)));
  let onNews = () => {};
  devices.forEach(({ socket }, seat) => {
    const screen = screens[seat];
    socket.offAny().on("room:diff", ({ to, changed }) => {
      Object.assign(screen, { version: to }, { view: { ...screen.view, ...changed } });
      onNews();
    });
    socket.on("room:me", (me) => {
      screen.me = me;
      onNews();
    });
  });
  const until = (isTrue) =>
    new Promise<void>((done) => {
      onNews = () => isTrue() && done();
      onNews();
    });

  async function next() {
    const { phase, turn, dice, gameId, rollNo } = screens[0].view;
    const question = screens[turn].me.questions?.[0];
    const [one, other] = question?.prompt.split(" × ") ?? [];
    const answer = question && { type: "answer", id: question.id, text: other ? String(one * other) : "yes" };
    const { version } = await (phase === "over"
      ? send(0, { type: "rematch" })
      : send(turn, answer ?? { type: dice ? "pick" : "roll", gameId, rollNo, index: 0 }));
    const isDealt = ({ me }) => phase !== "over" || !questions || me.questions.length > 0;
    await until(() => screens.every((screen) => screen.version === version && isDealt(screen)));
  }
  return { next, close: () => devices.map((device) => device.close()) };
}

function cpuPerCommand(questions) {
  return withServer(SNAKES, async (server) => {
    const rooms = [];
    while (rooms.length < ROOMS) rooms.push(await openRoom(server.url, questions));
    const play = (commands: number) =>
      Promise.all(
        rooms.map(async ({ next }) => {
          for (let sent = 0; sent < commands; sent++) await next();
        }),
      );
    await play(COMMANDS.warmUp);
    const before = await server.usage();
    await play(COMMANDS.measured);
    const after = await server.usage();
    for (const room of rooms) room.close();
    return (after.cpuMicros - before.cpuMicros) / ROOMS / COMMANDS.measured;
  });
}

/** A turn with a question is an answer, a roll and a pick, so it is set beside three plain rolls. */
export async function questions() {
  const cpu = Object.keys(KINDS).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [kind, source] of Object.values(KINDS).entries()) cpu[kind].push(3 * (await cpuPerCommand(source)));
  }
  printTable(
    Object.keys(KINDS).map((name, kind) => ({
      "Three commands": name,
      "Server CPU, µs": spread(cpu[kind], 0),
      "CPU ÷ plain": spread(ratios(cpu[kind], cpu[0]), 2),
    })),
  );
  printTargets([["A turn with a question ÷ three plain rolls", median(ratios(cpu[1], cpu[0])), 1]]);
}
