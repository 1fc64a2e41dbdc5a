import { expect, test } from "vitest";
import { newToken } from "../../support/device.ts";
import { OPEN, refused, SPRINT, serverFixture, times } from "./fixture.ts";

test("only the right key makes an operator, and it outlasts a restart", async () => {
  const { server, join } = await serverFixture();
  const key = server.running.operatorKey;
  await server.restart();
  const [operator, pretender] = [await join({ operator: key }), await join({ operator: newToken() })];
  expect(await operator.ask("operator:rooms")).toEqual({ ok: true, value: [] });
  expect(await pretender.ask("operator:rooms")).toEqual(refused("not-operator"));
  expect([operator, pretender].map((device) => device.heard("server:info")[0].isOperator)).toEqual([true, false]);
});

test("the operator sees every room, unlisted ones too, and who is in those that are open", async () => {
  const { join, game, operator } = await serverFixture();
  const host = await join();
  const resting = await host.create([OPEN, OPEN], { listed: false });
  const live = await game(host);
  expect(await (await operator()).must("operator:rooms")).toMatchObject([
    { code: live, presence: { away: [] } },
    { code: resting, presence: null },
  ]);
});

test("the operator pauses every game and resumes them, also one that everyone has since left", async () => {
  const { clock, join, game, operator } = await serverFixture();
  const [host, teacher] = [await join(), await operator()];
  const codes = [await game(host), await game(host)];
  await teacher.must("operator:pause", { paused: true });
  for (const code of codes) expect(await host.roll(code)).toEqual(refused("paused"));
  await host.must("room:unwatch", { code: codes[1] });
  await clock.advance(1000);
  await Promise.all(times(20, () => host.create([OPEN, OPEN])));
  await teacher.must("operator:pause", { paused: false });
  for (const code of codes) expect((await host.roll(code)).ok).toBe(true);
});

test("muting reaches every page, and those that come later", async () => {
  const { join, operator } = await serverFixture();
  const early = await join();
  await (await operator()).must("operator:mute", { muted: true });
  for (const device of [early, await join()]) {
    await expect.poll(() => device.heard("server:info").at(-1)?.muted).toBe(true);
  }
});

test("the operator forgets one player's record, or everyone's", async () => {
  const { server, game, operator } = await serverFixture();
  const teacher = await operator();
  server.die.load(3);
  await teacher.roll(await game(teacher, { board: SPRINT }));
  const [{ key }] = await teacher.must("records:list");
  await teacher.must("operator:forget", { key });
  expect(await teacher.ask("records:player", { key })).toEqual(refused("no-such-player"));
  expect(await teacher.must("records:list")).toMatchObject([{ name: "Ben" }]);
  expect(await teacher.ask("operator:forget", {})).toEqual(refused("bad-request"));
  await teacher.must("operator:forget", { key: null });
  expect(await teacher.must("records:list")).toEqual([]);
});

test("a room that the operator deletes is gone for its watchers", async () => {
  const { join, game, operator } = await serverFixture();
  const host = await join();
  const code = await game(host);
  await (await operator()).command(code, { type: "delete" });
  expect(await host.ask("room:watch", { code })).toEqual(refused("no-such-room"));
  expect(host.heard("room:gone")).toEqual([{ code, reason: "no-such-room" }]);
});

test("in a class room the first pupil stands in, even while the operator has it open", async () => {
  const { join, operator } = await serverFixture();
  const [teacher, pupil] = [await operator(), await join()];
  const plan = { requestId: newToken() };
  const { code } = await teacher.must("operator:create", plan);
  expect(await teacher.must("operator:create", plan)).toEqual({ code });
  for (const device of [teacher, pupil]) await device.watch(code);
  for (const type of ["sit", "start"]) await pupil.must("room:command", { code, command: { type } });
  expect(await teacher.must("operator:rooms")).toMatchObject([{ code, isClassRoom: true, presence: { standIn: 0 } }]);
});
