import { expect, test } from "vitest";
import { CARDS } from "../../../shared/game/cards.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { meIn } from "../../../shared/referee/presence-view.ts";
import { quizView } from "../../../shared/referee/quiz-view.ts";
import { viewOf } from "../../../shared/room/view.ts";
import { COMPUTER, human, OPEN, refereeFixture } from "./fixture.ts";

const DEVICES = ["ann", "ben", "cy"];
const SUMS = { kind: "sums", topic: "add", upTo: 4 };
const ITEMS = ["a", "b", "c"].map((prompt) => ({ prompt, right: ["2"], wrong: ["3"] }));
const QUESTIONS = [SUMS, { kind: "set", name: "Quiz", items: ITEMS }];
const UNASKED = { asked: null, marked: null };
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Commands of every type, mostly about what is really in the room. */
function chooser(seed: number) {
  const random = seededRandom(seed);
  const any = (...choices) => choices[random(choices.length)];
  const rules = () => ({
    cards: any(true, false),
    pick: !random(4),
    bump: !random(3),
    start: any("free", "free", "six"),
  });
  const options = () => ({ tv: !random(3), turnTimer: any(0, 5), timeLimit: any(0, 0, 30), autoRoll: !!random(4) });
  const settings = () => ({
    ...options(),
    board: "pond",
    rules: rules(),
    match: any(0, 2),
    practice: !random(2),
    ...any({ questions: null, teams: false }, { questions: any(...QUESTIONS), teams: !random(3) }),
  });
  const seats = () => any([human(), human("Di")], [human("Ann"), OPEN, COMPUTER], [OPEN, OPEN], [human(), OPEN, OPEN]);
  function command({ room, presence }) {
    const [seat, turn] = [random(3), { gameId: room.gameId, rollNo: room.game.rollNo }];
    const id = (room.quiz ?? room.seats[any(seat, room.game.turn)])?.deck?.question?.id ?? "";
    const play = any(
      { type: any("roll", "roll", "roll-for", "pick"), ...turn, index: random(2) },
      { type: "play-card", ...turn, card: any(...CARDS), steps: 1 + random(3), target: seat, square: random(25) },
      { type: any("answer", "answer", "mark", "reveal", "skip"), id, text: any("2", "3"), right: [seat] },
      { type: any("start", "rematch", "resume", "sit", "go-on"), computers: !!random(3) },
    );
    const other = any(
      { type: any("leave", "remove", "rename", "claim", "withdraw"), seat, name: any("", "Ann", "Flo") },
      { type: any("approve", "deny"), claim: presence.claims[0]?.id ?? 0 },
      { type: any("offer", "take"), seat, key: "k".repeat(22) },
      { type: "adjust-seat", seat, options: { topic: any(null, "room", { ...SUMS, upTo: 3 + random(3) }) } },
      { type: "adjust", options: options() },
      { type: "choose", board: any("pond", "toybox"), rules: rules() },
      { type: "configure", settings: settings(), seats: any(undefined, seats()) },
      { type: any("pause", "last-round", "pause", "reset") },
    );
    return random(5) ? play : other;
  }
  return { random, any, settings, seats, command };
}

test.each([0, 1, 2, 3, 4, 5])(
  "after any command, the room opens as it was saved and every page has been told of it (seed %i)",
  async (seed) => {
    const { random, any, settings, seats, command } = chooser(seed);
    const fixture = refereeFixture();
    const at = await fixture.room(seats(), { ...settings(), teams: false });
    const pages = new Map([["ann", await at.arrive("ann")]]);
    const [live] = fixture.referee.liveRooms();
    for (let step = 0; step < 600; step++) {
      const device = any(...DEVICES);
      const sent = command(live);
      if (!pages.has(device)) pages.set(device, await at.arrive(device));
      else if (!random(60) && device !== "ann" && pages.delete(device)) await at.depart(device);
      else if (!random(15)) await fixture.clock.advance(5000);
      else await at.send(any(device, live.room.host, live.room.seats[live.room.game.turn]?.device ?? device), sent);

      const { room, presence } = live;
      expect(fixture.errors, sent.type).toEqual([]);
      expect(plain(at.saved().room), sent.type).toEqual(plain(room));
      for (const [each, { view }] of pages) {
        const told = Object.assign(
          { ...UNASKED },
          view,
          ...at.heard(each, "room:diff").map(({ changed }) => plain(changed)),
        );
        expect(plain(told), sent.type).toEqual(plain({ ...UNASKED, ...viewOf(room), ...quizView(room) }));
        expect({ ...at.me(each), code: "" }, sent.type).toEqual({ ...meIn(room, presence, each), code: "" });
      }
    }
  },
);
