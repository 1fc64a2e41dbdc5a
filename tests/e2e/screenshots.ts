// Makes the README's pictures from a seeded game, so that they always show today's screens.
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { testServer } from "../support/server.ts";
import { button, nameField, radio, roll, rollButton, start } from "./support/play.ts";

const server = await testServer({ publicUrl: "http://192.168.1.20:4100" });
const browser = await chromium.launch(launchOptions());
const address = `http://${LAN_NAME}:${server.running.port}`;

async function open(width: number, height: number, locale = "en-GB") {
  const page = await browser.newPage({ viewport: { width, height }, locale, hasTouch: width < height });
  await page.addInitScript(`localStorage["snakes:settings"] = '{"pace":"instant"}'`);
  return page;
}
const picture = (page) => page.screenshot({ animations: "disabled" });

try {
  const [laptop, phone, other] = [await open(1280, 720), await open(360, 740), await open(360, 740, "ur")];
  await laptop.goto(`${address}/#invite`);
  await radio(laptop, "Classic").click();
  await nameField(laptop, 0).fill("Grandma");
  await button(laptop, /^Start/).click();
  await laptop.waitForURL(/\/r\//);

  await phone.goto(laptop.url());
  await radio(phone, "Rabbit").click();
  const phones = [await picture(phone)];
  await button(phone, /^Join/).click();
  await other.goto(laptop.url());
  await other.locator(".button-main").click();
  await laptop.getByText("Frog").waitFor();
  await start(laptop);

  server.die.load(1, 4, 5, 3, 3, 5, 4, 5, 4, 2, 2, 3, 6, 1, 4, 4, 2);
  for (const page of [laptop, phone, other, laptop, phone, other, laptop, phone, other, laptop, laptop, phone, other]) {
    if (page === other) await other.locator(".dice-button[aria-disabled=false]").click();
    else await roll(page);
  }
  await rollButton(laptop).and(laptop.locator("[aria-disabled=false]")).waitFor();
  await laptop.screenshot({ path: "docs/pictures/laptop.png", animations: "disabled" });
  phones.push(await picture(phone), await picture(other));
  await button(phone, "Menu").click();
  await button(phone, "How to play").click();
  phones.push(await picture(phone));

  const strip = await open(4 * 380 + 20, 780);
  const images = phones.map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}" style="border-radius:24px">`,
  );
  await strip.setContent(`<body style="display:flex;gap:20px;margin:20px">${images.join("")}`);
  await strip.screenshot({ path: "docs/pictures/phones.png", omitBackground: true });
} finally {
  await browser.close();
  await server.close();
}
