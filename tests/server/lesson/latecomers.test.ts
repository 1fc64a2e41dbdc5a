import { expect, test } from "vitest";
import { classroom } from "./classroom.ts";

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
