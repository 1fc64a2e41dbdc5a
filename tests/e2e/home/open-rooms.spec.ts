import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, entry, rollButton } from "../support/play.ts";
import { notice, visit } from "../support/rooms.ts";

test("rooms are listed live unless unlisted, and each closed door says why and offers a way on", async ({
  server,
  device,
}) => {
  const phone = await visit(device, server.address);
  const host = await connect(server.url);
  const seats = [{ kind: "human" }, { kind: "open" }];
  const unlisted = await host.create(seats, { listed: false });
  const listed = await host.create(seats);
  for (const code of [listed, unlisted]) await host.watch(code);
  await expect(phone.getByText(`Room ${listed}`)).toBeVisible();
  await expect(phone.getByText(`Room ${unlisted}`)).toHaveCount(0);
  await button(phone, /^Join/).click();
  await expect(phone.getByText("Waiting for the game to begin").or(button(phone, /^Start/))).toBeVisible();
  expect((await host.watch(listed)).view.seats[1].kind).toBe("human");

  await phone.goto(`${server.address}/r/AAAA`);
  await expect(notice(phone, "There is no room with that code.")).toBeVisible();
  await host.command(unlisted, { type: "sit" });
  await phone.getByLabel("Room code").fill([...unlisted.toLowerCase()].join(" "));
  await phone.keyboard.press("Enter");
  await expect(notice(phone, "This room is full.")).toBeVisible();
  await expect(button(phone, "Find another game")).toBeVisible();

  await host.command(unlisted, { type: "start" });
  await expect(notice(phone, "This game has begun, so you are watching.")).toBeVisible();
  await host.roll(unlisted);
  await expect(entry(phone, 1)).toBeVisible();
  await expect(rollButton(phone)).toBeDisabled();
  await button(phone, "Find another game").click();
  await expect(button(phone, /Host a game/)).toBeVisible();
  host.close();
});
