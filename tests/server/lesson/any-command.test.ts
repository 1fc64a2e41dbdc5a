import { expect, onTestFinished, test } from "vitest";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { Lessons } from "../../../server/lesson/lessons.ts";
import { rollDie, seededRandom } from "../../../shared/game/random.ts";
import { reportOf } from "../../../shared/lesson/report.ts";
import { Referee } from "../../../shared/referee/referee.ts";
import { must } from "../../shared/referee/fixture.ts";
import { fakeClock } from "../../support/clock.ts";

const DEVICES = ["a", "b", "c", "d", "e", "f", "g"];
const NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
const SUMS = { kind: "sums", topic: "add", upTo: 4 };

test.each([0, 1, 2, 3])(
  "whatever the teacher and pupils do, each pupil has one sound seat and all their answers (seed %i)",
  async (seed) => {
    const random = seededRandom(seed);
    const any = (...choices) => choices[random(choices.length)];
    const [clock, faults] = [fakeClock(), []];
    const onError = (error) => void faults.push(error);
    const store = new SqliteStore(":memory:", onError);
    const onChange = (live, change) => lessons.onRoomChange(live, change);
    const referee = new Referee({ store, clock, random, rollDie: () => rollDie(random), onError, onChange });
    const lessons = new Lessons(store, { referee, clock, random, onError });
    onTestFinished(() => lessons.close().then(() => store.close()));
    const settings = {
      board: "pond",
      pace: "instant",
      questions: SUMS,
      practice: !random(2),
      rules: { start: any("free", "six") },
    };
    const { code } = must(await lessons.create({ requestId: "one", minutes: 200, settings, names: any([], NAMES) }));
    const live = await lessons.withLesson(code, async (each) => each);
    const answered = new Map<string, number>();
    const count = (id, more) => answered.set(id, (answered.get(id) ?? 0) + more);
    const pages = new Map(DEVICES.map((device) => [device, { device, send() {} }]));
    const tableOf = (pupil) => must(store.load(live.tables.codeFor(pupil))).room;

    async function play(pupil) {
      const { code, seats, gameId, game } = tableOf(pupil);
      const send = (command) => referee.command({ device: pupil.device, isOperator: false }, code, command);
      if (pages.has(pupil.device)) await referee.watch(pages.get(pupil.device), code);
      const id = seats.find((seat) => seat.pupil === pupil.id).deck?.question?.id;
      if (random(4) && (await send({ type: "answer", id: id ?? "", text: any("2", "3") })).ok) count(pupil.id, 1);
      await send({ type: game.dice ? "pick" : "roll", gameId, rollNo: game.rollNo, index: 0 });
    }

    async function change(pupil, into) {
      const command = any(
        { type: any("start", "resume", "resume", "pause", "readmit") },
        {
          type: any("remove", "rename", "release", "release", "merge"),
          pupil,
          into,
          name: any(...NAMES),
          released: true,
        },
        { type: "set-topic", pupil, topic: any(undefined, null, { ...SUMS, upTo: 3 + random(3) }) },
      );
      if ((await lessons.command(code, command)).ok && command.type === "merge") count(into, answered.get(pupil) ?? 0);
    }

    for (let step = 0; step < 400; step++) {
      const [pupil, other] = [any(...live.lesson.pupils, undefined), any(...live.lesson.pupils, undefined)];
      const what = random(12);
      if (!pupil || what === 0)
        await live.join({ device: any(...DEVICES), name: any("", ...NAMES), another: !random(2) });
      else if (what < 3) await change(pupil.id, other?.id);
      else if (what === 3)
        await (random(3)
          ? clock.advance(6000)
          : random(2)
            ? live.leave(pupil.device, pupil.id)
            : live.forget(pupil.device));
      else if (pupil.table !== null) await play(pupil);

      // The lesson's queue has then set its tables.
      await live.unwatch({});
      expect(faults).toEqual([]);
      for (const { room, presence } of referee.liveRooms()) {
        expect(room.seats.map(({ device }) => device)).toEqual(expect.arrayContaining(presence.here));
        const handovers = room.formerPlayers.map(({ seat, until }) => `${seat} ${until}`);
        expect(handovers).toEqual([...new Set(handovers)]);
      }
      for (const each of live.lesson.pupils.filter(({ table }) => table !== null)) {
        const { id, name, device, character, topic } = each;
        const { seats, phase, twoDice, game } = tableOf(each);
        const own = seats.filter((seat) => seat.pupil === id);
        expect(own).toMatchObject([{ name, device, character }]);
        expect(own[0].topic).toEqual(topic);
        const isThrowing = twoDice !== null && seats[game.turn] === own[0];
        const isAsked =
          topic === null || phase === "over" || isThrowing || own[0].deck.question || own[0].deck.earned !== null;
        expect(isAsked).toBeTruthy();
        expect(new Set(seats.map((seat) => seat.character)).size).toBe(seats.length);
      }
    }
    const { pupils } = reportOf(must(lessons.store.load(code)));
    expect(pupils.map((each) => each.answered)).toEqual(pupils.map(({ id }) => answered.get(id) ?? 0));
    expect(pupils.map(({ id }) => live.marks.get(id)?.length ?? 0)).toEqual(pupils.map((each) => each.answered));
  },
);
