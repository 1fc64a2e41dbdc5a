import { expect, test } from "vitest";
import { serverFixture } from "../socket/fixture.ts";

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
