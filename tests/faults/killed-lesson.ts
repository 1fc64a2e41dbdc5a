import assert from "node:assert/strict";
import { once } from "node:events";
import { NAMES, newLesson, pupilOn } from "../server/lesson/pupils.ts";
import { connect, newToken } from "../support/device.ts";

const PUPILS = 6;

/** A class that answers flat out, and gains a latecomer in each of the server's first lives. */
export class KilledLesson {
  disconnected;
  private readonly pupils = [];
  private code: string;
  private url: string;
  /** Answers that were saved, but whose acknowledgement a kill took. */
  private readonly unseen = new Map<string, number>();

  get answersMarked() {
    return this.pupils.reduce((sum, { answers }) => sum + answers.length, 0);
  }

  async resume(url: string, operator: string) {
    this.url = url;
    const teacher = await connect(url, { operator });
    for (const pupil of this.pupils) pupil.device = await connect(url, { token: pupil.device.token });
    if (this.code) await this.check(teacher);
    else {
      const lesson = await newLesson(teacher, {}, { minutes: 240 });
      this.code = lesson.code;
      while (this.pupils.length < PUPILS) await this.admit();
      await lesson.send("start");
    }
    if (this.pupils.length < 2 * PUPILS) await this.admit();
    this.disconnected = Promise.all(this.pupils.map(({ device }) => once(device.socket, "disconnect")));
  }

  /** Resolves once play is going. */
  async play() {
    await this.pupils[0].answer();
    for (const pupil of this.pupils) {
      const { socket } = pupil.device;
      const keepPlaying = async () => {
        while (socket.connected) await pupil.play(pupil.answers.length % 3 > 0);
      };
      // The kill leaves the last request unanswered.
      keepPlaying().catch((error) => assert(!socket.connected, error));
    }
  }

  private async admit() {
    this.pupils.push(
      await pupilOn(await connect(this.url, { token: newToken() }), this.code, NAMES[this.pupils.length]),
    );
  }

  /** Each pupil has their seat, and the report has all their marked answers and at most the one that was on its way. */
  private async check(teacher) {
    const report = await teacher.must("lesson:report", { code: this.code });
    assert.equal(report.pupils.length, this.pupils.length);
    for (const { id, answers, table } of this.pupils) {
      assert.equal((await table()).me.seats.length, 1);
      const unseen = report.pupils.find((pupil) => pupil.id === id).answered - answers.length;
      assert([0, 1].includes(unseen - (this.unseen.get(id) ?? 0)), "A lesson lost an answer, or counted one twice.");
      this.unseen.set(id, unseen);
    }
  }
}
