import { Socket } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { COMPUTER, human, OPEN, SPRINT, serverFixture, times } from "./fixture.ts";

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;

test("when games and connections have come and gone, no room, listener or timer is left", async () => {
  const { server, clock, join, game, operator } = await serverFixture();
  const teacher = await operator();
  const before = timers();

  const leavings = [
    (device) => device.close(),
    (device) => device.socket.io.engine.transport.ws.terminate(),
    (device, code) => device.command(code, { type: "delete" }).then(device.close),
    (device, code) => {
      device.socket.emit("room:watch", { code });
      device.close();
    },
  ];
  const visits = times(20, async (index) => {
    const device = await join();
    await device.must("rooms:watch");
    const code = await game(device, { board: SPRINT, pace: "calm" }, [COMPUTER, human("Ann")]);
    return () => leavings[index % leavings.length](device, code);
  });
  const leaves = await Promise.all(visits);
  expect([server.running.referee.liveRooms().length, clock.pending()]).toEqual([20, 21]);
  await Promise.all(leaves.map((leave) => leave()));
  await expect.poll(() => server.running.referee.liveRooms()).toEqual([]);
  await clock.advance(1000);
  // The poll has two timers of its own; a leak would leave one for each of the twenty.
  await expect.poll(() => timers() - before).toBeLessThanOrEqual(2);

  // Socket.IO calls this for each socket that an event goes to, in a broadcast too.
  const emit = vi.spyOn(Socket.prototype, "notifyOutgoingListeners");
  onTestFinished(() => emit.mockRestore());
  await teacher.create([OPEN, OPEN]);
  await teacher.must("operator:mute", { muted: true });
  expect(clock.pending()).toBe(0);
  expect(emit.mock.calls.map(([{ data }]) => data[0])).toEqual(["server:info"]);
});

test("a request that trails its socket's end leaves no watcher or connection behind", async () => {
  const { server, join, http } = await serverFixture();
  const host = await join();
  const code = await host.create([OPEN, OPEN]);
  const guest = await join({}, { transports: ["polling"] });
  const packets = ["41", `42${JSON.stringify(["room:watch", { code }])}`].join("\x1e");
  await http(`/socket.io/?EIO=4&transport=polling&sid=${guest.socket.io.engine.id}`, {}, "POST", packets);
  await host.must("games:list");
  expect(server.running.referee.liveRooms()).toHaveLength(0);
  await expect.poll(() => guest.socket.connected).toBe(false);
});

test("a connection that answers pings but reads nothing is closed before its messages pile up", async () => {
  const { join, http } = await serverFixture({ limits: { backlog: 10 } });
  const path = "/socket.io/?EIO=4&transport=polling";
  const { sid } = JSON.parse(`${(await http(path)).body}`.slice(1));
  const post = async (...packets) => (await http(`${path}&sid=${sid}`, {}, "POST", packets.join("\x1e"))).status;
  await post(`40${JSON.stringify({ protocol: 1, token: (await join()).token })}`);
  for (const status of [200, 400]) {
    await post(...times(6, (id) => `42${id}["games:list"]`));
    await post("3");
    expect(await post("6")).toBe(status);
  }
});
