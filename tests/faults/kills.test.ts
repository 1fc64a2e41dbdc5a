import { expect, onTestFinished, test } from "vitest";
import { connect } from "../support/device.ts";
import { spawnServer, tempFolder } from "../support/server.ts";
import { killRepeatedly } from "./kills.ts";

test("a server killed in mid-game comes back with the game as it stood, and it is played to the end", async () => {
  const folder = tempFolder();
  let server = await spawnServer(folder.path);
  onTestFinished(() => server.kill().then(folder.remove));
  let devices = [await connect(server.url), await connect(server.url)];
  const code = await devices[0].create([{ kind: "human", name: "Ann" }, { kind: "open" }]);
  await devices[1].command(code, { type: "sit", name: "Ben" });
  await devices[0].command(code, { type: "start" });
  const look = async () => {
    for (const device of devices) await device.watch(code);
    return devices[0].watch(code);
  };
  const rollOnce = async () => expect((await devices[(await look()).view.turn].roll(code)).ok).toBe(true);
  for (let roll = 0; roll < 6; roll++) await rollOnce();
  const seen = await look();

  await server.kill("SIGKILL");
  server = await spawnServer(folder.path, ["--port", "0", "--rate-limit", "100000"]);
  devices = await Promise.all(devices.map(({ token }) => connect(server.url, { token })));
  expect(await look()).toEqual(seen);
  while ((await look()).view.phase !== "over") await rollOnce();
  expect(await devices[0].must("records:list")).toMatchObject([
    { wins: 1, losses: 0 },
    { wins: 0, losses: 1 },
  ]);
});

test("nothing that was seen is lost when the server is killed at random moments under load", async () => {
  const counts = await killRepeatedly(3, 1);
  expect(counts["rolls seen"]).toBeGreaterThan(0);
  expect(counts["answers marked"]).toBeGreaterThan(0);
  expect(counts["answers marked in a lesson"]).toBeGreaterThan(0);
});
