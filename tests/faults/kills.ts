import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { seededRandom } from "../../shared/game/random.ts";
import { placeInMatch } from "../../shared/room/match.ts";
import { connect, newToken } from "../support/device.ts";
import { spawnServer, tempFolder } from "../support/server.ts";
import { KilledLesson } from "./killed-lesson.ts";

const ROOMS = 16;
const LONGEST_LIFE_MS = 300;
/** Short, so that kills also fall between a match's games. */
const SPRINT = { size: 5, snakes: [], ladders: [2, 4, 6, 8].map((foot) => [foot, 25]) };

/** Kills the built server again and again while rooms and a lesson play flat out, and checks after each restart. */
export async function killRepeatedly(kills: number, seed: number) {
  const random = seededRandom(seed);
  const folder = tempFolder();
  const tables = Array.from({ length: ROOMS }, (_, index) => new Table(index));
  const lesson = new KilledLesson();
  const everyone = [...tables, lesson];
  try {
    for (let killed = 0; killed <= kills; killed++) {
      const server = await spawnServer(folder.path, ["--port", "0", "--rate-limit", "1000000"]);
      try {
        const operator = /#operator=([\w-]+)/.exec(server.output.stdout)[1];
        await Promise.all(everyone.map((each) => each.resume(server.url, operator)));
        assert.equal(server.output.stderr, "");
        if (killed === kills) break;
        await Promise.all(everyone.map((each) => each.play()));
        await setTimeout(random(LONGEST_LIFE_MS));
      } finally {
        await server.kill("SIGKILL");
        await Promise.all(everyone.map((each) => each.disconnected));
      }
    }
  } finally {
    folder.remove();
  }
  const total = (what: string) => tables.reduce((sum, table) => sum + table[what], 0);
  return {
    kills,
    "rolls seen": total("rollsSeen"),
    "answers marked": total("answersMarked"),
    "answers marked in a lesson": lesson.answersMarked,
    "games finished": total("gamesFinished"),
    "matches resumed between games": total("matchesResumed"),
    "changes saved but not yet seen at a kill": total("unseen"),
  };
}

/** One device that plays a computer, and remembers all that it has been shown. */
class Table {
  rollsSeen = 0;
  answersMarked = 0;
  gamesFinished = 0;
  matchesResumed = 0;
  unseen = 0;
  disconnected;
  private readonly token = newToken();
  private readonly name: string;
  private readonly pick: boolean;
  private readonly match: number;
  private readonly hasQuestions: boolean;
  /** The questions that the server has marked, which must never come back. */
  private readonly marked = new Set();
  private me;
  private device;
  private code: string;
  private seen;

  constructor(index: number) {
    this.name = `Player ${index}`;
    this.match = index % 2 === 1 ? 3 : 0;
    this.pick = index % 3 === 1;
    this.hasQuestions = index % 3 === 2;
  }

  async resume(url: string) {
    this.device = await connect(url, { token: this.token });
    this.disconnected = once(this.device.socket, "disconnect");
    this.code ??= await this.device.create([{ kind: "human", name: this.name }, { kind: "open" }], {
      match: this.match,
      ...(this.match > 0 && { board: SPRINT }),
      rules: { pick: this.pick },
      questions: this.hasQuestions ? { kind: "sums", topic: "dots", upTo: 2 } : null,
    });
    const standing = (await this.device.must("records:list")).find(({ name }) => name === this.name);
    const saved = await this.device.must("games:list");
    const found = await this.device.watch(this.code);
    if (this.seen) this.check(found, standing);
    this.checkMatch(found.view, saved);
    this.seen = found;
    this.me = this.device.heard("room:me").at(-1) ?? found.me;
    this.device.socket.on("room:me", (me) => {
      this.me = me;
    });
    for (const diff of this.device.heard("room:diff")) this.see(diff);
    this.device.socket.on("room:diff", (diff) => this.see(diff));
  }

  /** Resolves once play is going. */
  play() {
    this.device.socket.on("room:diff", () => this.tap());
    this.device.socket.on("room:me", () => this.tap());
    return this.tap();
  }

  private check({ version, view, moves, me }, standing) {
    const { seen } = this;
    assert(version >= seen.version, `Room ${this.code} went back from version ${seen.version} to ${version}.`);
    if (version === seen.version) assert.deepEqual([view, moves], [seen.view, seen.moves]);
    else if (view.gameId === seen.view.gameId) assert.deepEqual(moves.slice(0, seen.moves.length), seen.moves);
    else assert.equal(seen.view.phase, "over");
    const [question, shown] = [me, this.me].map(({ questions }) => questions?.[0]);
    assert(!this.marked.has(question?.id), `Room ${this.code} lost an answer.`);
    if (shown && question && version === seen.version) assert.deepEqual(question, shown);
    const [wins, losses] = view.seats.map((seat) => seat.wins);
    assert.deepEqual([standing?.wins ?? 0, standing?.losses ?? 0], [wins, losses]);
    this.gamesFinished = wins + losses;
    this.unseen += version - seen.version;
  }

  /** A match's score is its games so far, and until someone has won it, it is a saved game. */
  private checkMatch({ phase, gameId, seats }, saved) {
    if (this.match === 0 || phase === "lobby") return;
    const [mine, theirs] = seats.map(({ score = 0 }) => score);
    assert.equal(mine + theirs, placeInMatch(gameId).gameNo - Number(phase !== "over"));
    const isWon = Math.max(mine, theirs) === this.match;
    assert.equal(saved.length, Number(!isWon));
    if (phase === "over" && !isWon) this.matchesResumed++;
  }

  private see({ from, to, changed, move }) {
    if (to <= this.seen.version) return;
    assert.equal(from, this.seen.version);
    const earlier = changed.gameId ? [] : this.seen.moves;
    this.seen = { version: to, view: { ...this.seen.view, ...changed }, moves: move ? [...earlier, move] : earlier };
    if (move) this.rollsSeen++;
  }

  private async answer(id: string) {
    const reply = await this.device.command(this.code, { type: "answer", id, text: "1" }).catch(() => null);
    if (!reply?.ok) return;
    this.marked.add(id);
    this.answersMarked++;
  }

  private tap() {
    const { phase, turn, dice, gameId, rollNo } = this.seen.view;
    const question = this.me.questions?.[0];
    if (phase === "playing" && question) return this.answer(question.id);
    if (phase === "playing" && turn !== 0) return;
    const type = { lobby: "start", over: "rematch", playing: dice ? "pick" : "roll" }[phase];
    // The kill leaves the last command unanswered.
    return this.device.command(this.code, { type, gameId, rollNo, index: 0 }).catch(() => {});
  }
}
