import { AxeBuilder } from "@axe-core/playwright";
import { connect } from "../../support/device.ts";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { button, entry, fromMore, more, roll, rollButton } from "../support/play.ts";
import { join, notice, scan, visit } from "../support/rooms.ts";

const SPRINT = { size: 5, snakes: [], ladders: [[2, 25]] };
const card = (page, code: string) => page.locator(`[data-room="${code}"]`);
const confirm = (page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();

async function operator(server, device) {
  const preferences = { settings: { pace: "instant", rules: {} } };
  const page = await visit(device, `${server.address}/#operator=${server.running.operatorKey}`, {
    ...DESKTOP,
    isMobile: false,
    preferences,
  });
  await expect(button(page, /Host a game/)).toBeVisible();
  expect(page.url()).toBe(`${server.address}/`);
  await fromMore(page, "All rooms");
  return page;
}

test("the operator shows a room on the big screen, lets a player back in and deletes it", async ({
  server,
  device,
}) => {
  const host = await connect(server.url);
  const code = await host.create(Array(4).fill({ kind: "open" }), { pace: "instant" });
  host.close();
  const link = `${server.url}/r/${code}`;
  const teacher = await operator(server, device);

  // The table on the projector still has a pupil in charge, who is asked before shutting the others out.
  await button(teacher, `Show room ${code} on the big screen`).click();
  expect(await scan(teacher)).toBe(link);
  const pupil = await join(device, link, "Mia");
  await button(pupil, /^Start/).click();
  await button(pupil, "Yes, let's play").click();
  await roll(pupil);
  await expect(entry(teacher, 1)).toContainText("Mia");
  await teacher.goBack();
  await expect(card(teacher, code)).toContainText("Playing");
  const { violations } = await new AxeBuilder({ page: teacher }).analyze();
  expect(violations).toEqual([]);

  // At a new address her phone is a stranger.
  await pupil.goto(`${server.address}/r/${code}`);
  await button(pupil, "That's me: Mia").click();
  const [number] = /\d{3}/.exec(await notice(pupil, "Ask the host").innerText());
  await expect(notice(teacher, `Room ${code}: Is that Mia on a new device? It shows ${number}.`)).toBeVisible();
  await button(teacher, "Yes, let them in").click();
  await expect(rollButton(pupil)).toBeEnabled();

  await button(teacher, `Delete room ${code}`).click();
  await confirm(teacher, "Delete");
  await expect(teacher.getByText("There are no rooms yet.")).toBeVisible();
  await expect(notice(pupil, "This game was closed.")).toBeVisible();
});

test("the operator can mute everyone and delete games and records, and nobody else can", async ({ server, device }) => {
  const family = await connect(server.url);
  const code = await family.create([{ kind: "human" }, { kind: "human" }], { board: SPRINT });
  await family.command(code, { type: "start" });
  server.die.load(2);
  await family.roll(code);
  expect(await family.must("records:list")).toHaveLength(2);

  const page = await operator(server, device);
  await expect(card(page, code)).toContainText("Finished");
  await button(page, "Mute every device").click();
  await expect.poll(() => family.heard("server:info").at(-1).muted).toBe(true);
  await expect(button(page, "Mute every device")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Delete all records").click();
  await confirm(page, "Delete");
  await expect.poll(() => family.must("records:list")).toEqual([]);
  await button(page, `Delete room ${code}`).click();
  await confirm(page, "Delete");
  await expect(card(page, code)).toHaveCount(0);
  expect(await family.ask("room:watch", { code })).toEqual({ ok: false, reason: "no-such-room" });
  family.close();

  const stranger = await visit(device, `${server.address}/#rooms`);
  await expect(notice(stranger, "Only the person who runs the server can do that.")).toBeVisible();
  await button(stranger, "Back").click();
  await more(stranger);
  await expect(button(stranger, "Question sets")).toBeVisible();
  await expect(button(stranger, "All rooms")).toHaveCount(0);
});
