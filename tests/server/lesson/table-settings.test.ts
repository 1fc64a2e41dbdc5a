import { expect, test } from "vitest";
import { serverFixture, setOf } from "../socket/fixture.ts";

test("a lesson has no cards, even without questions", async () => {
  const { join, operator } = await serverFixture();
  const [teacher, pupil] = [await operator(), await join()];
  const settings = { rules: { cards: true, bump: true } };
  const { code } = await teacher.must("lesson:create", { requestId: "one", settings, minutes: 10 });
  await pupil.must("lesson:join", { code });
  await teacher.must("lesson:command", { code, command: { type: "start" } });
  const { view } = await pupil.watch((await pupil.must("lesson:watch", { code })).room);
  expect(view).toMatchObject({ party: null, rules: { cards: false, bump: true } });
});

test("a lesson's tables are not teams, whatever its settings say", async () => {
  const { join, operator } = await serverFixture();
  const [teacher, pupil] = [await operator(), await join()];
  const settings = { teams: true, questions: setOf(5) };
  const { code } = await teacher.must("lesson:create", { requestId: "one", settings, minutes: 10 });
  await pupil.must("lesson:join", { code });
  await teacher.must("lesson:command", { code, command: { type: "start" } });
  const { view, me } = await pupil.watch((await pupil.must("lesson:watch", { code })).room);
  expect([view.teams, me.questions.length]).toEqual([false, 1]);
});
