import { expect, test } from "vitest";
import { newToken } from "../../support/device.ts";
import { OPEN, refused, SPRINT, serverFixture } from "./fixture.ts";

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

test("a stored class room, whose host is no device, opens as an ordinary room that its first player leads", async () => {
  const { server, join, operator } = await serverFixture();
  const plan = { requestId: "class", seats: [OPEN, OPEN, OPEN, OPEN] };
  const { code } = (await server.running.referee.create({ device: "operator", isOperator: true }, plan)).value;
  await server.restart();
  const [teacher, pupil] = [await operator(), await join()];
  for (const device of [teacher, pupil]) await device.watch(code);
  for (const type of ["sit", "start"]) await pupil.must("room:command", { code, command: { type } });
  expect((await pupil.roll(code)).ok).toBe(true);
  expect(await teacher.must("operator:rooms")).toMatchObject([{ code, view: { rollNo: 1 }, presence: { standIn: 0 } }]);
  expect((await teacher.command(code, { type: "delete" })).ok).toBe(true);
});
