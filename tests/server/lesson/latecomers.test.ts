import { expect, test } from "vitest";
import { classroom } from "./classroom.ts";
import { pupilOn } from "./pupils.ts";

test("a seat's earlier moves go neither to a latecomer nor with a removed pupil's name", async () => {
  const { lesson, pupils, latecomer, server } = await classroom(1);
  await lesson.send("start");
  server.die.load(2);
  await pupils[0].play(false);
  const late = await latecomer("Zed");
  await lesson.send("remove", { pupil: pupils[0].id });
  const { formerPlayers } = (await late.table()).view;
  expect(formerPlayers).toMatchObject([1, 0].map((seat) => ({ seat, until: 1, player: { kind: "computer" } })));
});

test("pupils who must change table keep their squares, through a restart", async () => {
  const { lesson, pupils, server, restart } = await classroom(3);
  const [amara, ben, chloe] = pupils;
  const add = (name: string, { device }) => pupilOn(device, lesson.code, name, true);
  async function squaresAt(pupil) {
    const { seats, squares } = (await pupil.table()).view;
    return Object.fromEntries(
      seats.flatMap(({ kind, name }, seat) => (kind === "human" ? [[name, squares[seat]]] : [])),
    );
  }
  await lesson.send("start");
  server.die.load(2, 3, 5);
  for (const pupil of pupils) await pupil.play(false);
  for (const name of ["Xan", "Yan"]) await add(name, amara);
  expect(await squaresAt(amara)).toEqual({ Amara: 2, Xan: 0, Yan: 0 });
  expect(await squaresAt(ben)).toEqual({ Ben: 3, Chloe: 5 });

  await lesson.send("release", { pupil: chloe.id, released: true });
  await add("Chloe", amara);
  await restart();
  expect(await squaresAt(amara)).toEqual({ Amara: 2, Xan: 0, Yan: 0, Chloe: 5 });
});
