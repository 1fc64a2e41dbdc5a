/** The slowest step of games that are played without a pause until `work` is done, in ms. */
export async function slowestRoll(player, work: () => Promise<unknown>) {
  const code = await player.create([{ kind: "human" }, { kind: "human" }], { pace: "instant" });
  await player.command(code, { type: "start" });
  let { view } = await player.watch(code);
  let isWorking = true;
  const done = work().finally(() => {
    isWorking = false;
  });
  let slowest = 0;
  while (isWorking) {
    const began = performance.now();
    const type = view.phase === "over" ? "rematch" : "roll";
    await player.must("room:command", { code, command: { type, gameId: view.gameId, rollNo: view.rollNo } });
    ({ view } = await player.watch(code));
    slowest = Math.max(slowest, performance.now() - began);
  }
  await done;
  await player.must("room:unwatch", { code });
  return slowest;
}
