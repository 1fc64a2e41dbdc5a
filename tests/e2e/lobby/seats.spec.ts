import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, codeOf } from "../support/play.ts";
import { join, visit } from "../support/rooms.ts";

test("a seat's dialog goes with its player, and the big screen adds no step to Back", async ({ server, device }) => {
  const page = await visit(device, server.address);
  await button(page, /^Host a game/).click();
  await button(page, /^Start/).click();
  await page.waitForURL(/\/r\//);
  const guest = await connect(server.url);
  const makeWayFor = async (name) => {
    await guest.command(codeOf(page), { type: "leave" });
    await expect(button(page, /^Change (Ben|Cleo)/)).toHaveCount(0);
    await guest.command(codeOf(page), { type: "sit", name });
    await expect(button(page, `Change ${name}`)).toBeVisible();
  };
  await guest.command(codeOf(page), { type: "sit", name: "Ben" });

  const dialogsCode = new Promise((hold) => page.route(/seat-dialog.*\.js$/, hold));
  await button(page, "Change Ben").click();
  const stillOnItsWay = await dialogsCode;
  await makeWayFor("Cleo");
  await stillOnItsWay.continue();
  await page.evaluate(`import(${JSON.stringify(stillOnItsWay.request().url())}).then(() => null)`);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Change Cleo").click();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await makeWayFor("Dev");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  guest.close();

  for (const pressed of ["true", "false"]) {
    await button(page, "Big screen").click();
    await expect(button(page, "Big screen")).toHaveAttribute("aria-pressed", pressed);
  }
  await button(page, "Back").click();
  await expect(button(page, /^Host a game/)).toBeVisible();
});

test("a stand-in is asked whether everyone is here only while they could start without someone", async ({
  server,
  device,
}) => {
  const [host, cleo] = [await connect(server.url), await connect(server.url)];
  const code = await host.create([{ kind: "human" }, { kind: "open" }, { kind: "open" }]);
  const ben = await join(device, `${server.address}/r/${code}`, "Ben");
  const dialog = ben.getByRole("dialog", { name: "Is everyone here?" });
  await button(ben, /^Start/).press("Enter");
  await expect(dialog).toBeVisible();
  await cleo.command(code, { type: "sit", name: "Cleo" });
  await expect(dialog).toHaveCount(0);
  await cleo.command(code, { type: "leave" });
  await expect(ben.getByText("Free seat")).toBeVisible();
  await expect(dialog).toHaveCount(0);

  await button(ben, /^Start/).press("Enter");
  await expect(dialog).toBeVisible();
  await host.watch(code);
  await expect(dialog).toHaveCount(0);
});
