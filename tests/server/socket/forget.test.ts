import { expect, test } from "vitest";
import { human, refused, SPRINT, serverFixture } from "./fixture.ts";

const NAME = /zephyrine/i;

/** Zephyrine has played Ben in three rooms: one still open, one closed, and one where she was renamed afterwards. */
async function history() {
  const place = await serverFixture();
  const { server, join, game } = place;
  const host = await join();
  const codes = [];
  for (const faces of [[3], [2, 3], [3]]) {
    const code = await game(host, { board: SPRINT }, [human("Zephyrine"), human("Ben")]);
    server.die.load(...faces);
    for (const _ of faces) await host.roll(code);
    codes.push(code);
  }
  await host.must("room:command", { code: codes[2], command: { type: "rename", seat: 0, name: "Cy" } });
  for (const code of codes.slice(1)) await host.must("room:unwatch", { code });
  return { ...place, host, codes, boss: await place.operator() };
}

async function allThatIsSent({ boss, codes }) {
  const asks = [
    ["records:list", {}],
    ["records:player", { key: "name:ben" }],
    ["operator:rooms", {}],
    ["everything:export", { part: "results" }],
    ...codes.flatMap((code) => [
      ["room:watch", { code }],
      ["records:room", { code }],
    ]),
  ];
  return JSON.stringify(await Promise.all(asks.map(([name, ask]) => boss.ask(name, ask))));
}

test.each(["name:zephyrine", null])(
  "after forgetting %j the name is in nothing that is sent, in memory or on the disk",
  async (key) => {
    const past = await history();
    const { server, host, boss, disk, files, codes } = past;
    disk.exec("INSERT INTO damaged_records SELECT * FROM records");
    expect(files()).toMatch(NAME);

    await boss.must("operator:forget", { key });
    expect(files()).not.toMatch(NAME);
    expect(await allThatIsSent(past)).not.toMatch(NAME);
    expect(JSON.stringify(server.running.referee.liveRooms().map(({ room }) => room))).not.toMatch(NAME);
    await host.must("records:list");
    const { changed } = host.heard("room:diff").findLast(({ code }) => code === codes[0]);
    expect(changed.seats[0]).toMatchObject({ name: "Fox", named: false });
    expect(server.warnings).toEqual([]);
  },
);

test("the others keep their wins, losses and games, and a game under way keeps its names", async () => {
  const { host, boss, game } = await history();
  const underWay = await game(host, {}, [human("Zephyrine"), human("Ben")]);
  await boss.must("operator:forget", { key: "name:zephyrine" });
  const ben = await host.must("records:player", { key: "name:ben" });
  expect(ben).toMatchObject({ wins: 1, losses: 2, rivals: [] });
  expect(ben.recent.map(({ players, winner }) => players[winner].name)).toEqual(["Fox", "Ben", "Fox"]);
  expect(await host.ask("records:player", { key: "name:zephyrine" })).toEqual(refused("no-such-player"));
  expect((await host.watch(underWay)).view.seats[0].name).toBe("Zephyrine");
});

test("a finished room's records are those of the players who finished it", async () => {
  const { host, codes } = await history();
  expect(await host.must("records:room", { code: codes[2] })).toMatchObject([{ name: "Zephyrine" }, { name: "Ben" }]);
});
