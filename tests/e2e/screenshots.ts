// Makes the manual's pictures from seeded games, so that they always show today's screens.
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { newLesson, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { testServer } from "../support/server.ts";
import { newDevice } from "./support/device.ts";
import { button, entry, roll, rollButton, start } from "./support/play.ts";
import { familyGame } from "./tv/family.ts";

const server = await testServer({ publicUrl: "http://192.168.1.20:4100" });
server.address = `http://${LAN_NAME}:${server.running.port}`;
const browser = await chromium.launch(launchOptions());
const device = async (options) => (await newDevice(browser, options)).newPage();

/** The pages side by side, each as high as the first. */
async function save(name: string, ...pages) {
  const images = [];
  for (const page of pages) {
    await page.waitForLoadState("networkidle");
    const png = await page.screenshot({ animations: "disabled" });
    images.push(`<img height="720" src="data:image/png;base64,${png.toString("base64")}">`);
  }
  const sheet = await browser.newPage({ viewport: { width: 2400, height: 720 } });
  await sheet.setContent(`<body style="margin:0"><div style="display:inline-flex;gap:16px">${images.join("")}</div>`);
  await sheet.locator("div").screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
  await Promise.all(browser.contexts().map((context) => context.close()));
}

async function game() {
  const seats = ["Grandma", "Mia", "Omar"].map((name) => ({ kind: "human", name }));
  const settings = { board: "pirates", pace: "instant", rules: {} };
  const page = await device({ preferences: { settings, "seats-here": seats } });
  await page.goto(`${server.address}/#here`);
  await start(page);
  const faces = [4, 5, 3, 4, 4, 4, 5, 3, 5, 5, 4, 3];
  server.die.load(...faces);
  for (const _ of faces) await roll(page);
  await save("game", page);
}

async function tv() {
  const { tv, phones } = await familyGame({ server, device }, ["Mia", "Omar", "Dad"], {
    settings: { board: "castle" },
  });
  const faces = [1, 5, 4, 3, 2, 3];
  server.die.load(...faces);
  for (const turn of faces.keys()) {
    await rollButton(phones[turn % phones.length]).click();
    await entry(tv, turn + 1).waitFor({ state: "attached" });
  }
  await save("tv", tv, phones[0]);
}

async function lesson() {
  const { operatorKey } = server.running;
  const teacher = await connect(server.url, { operator: operatorKey });
  const { code, send } = await newLesson(teacher, { board: "jungle" });
  const phone = await device({ viewport: { width: 360, height: 740 }, preferences: { myself: { name: "Lea" } } });
  await phone.goto(`${server.address}/r/${code}`);
  await phone.getByRole("textbox").fill("Lea");
  const pupils = await pupilsOn(() => connect(server.url), code, 27);
  await button(phone, /^Join/).click();
  await phone.getByText("You are in!").waitFor();
  await send("start");
  for (let round = 0; round < 9; round++) await Promise.all(pupils.map(({ play }, n) => play((n + round) % 5 > 0)));

  const projector = await device({});
  await projector.goto(`${server.address}/#operator=${operatorKey}`);
  await button(projector, /^Run a lesson/).waitFor();
  await projector.goto(`${server.address}/r/${code}`);
  await Promise.all([projector.locator(".class-count").waitFor(), phone.locator("[data-question]").waitFor()]);
  await save("lesson", projector, phone);
  for (const each of [teacher, ...pupils.map(({ device }) => device)]) each.close();
}

try {
  for (const picture of [game, tv, lesson]) await picture();
} finally {
  await browser.close();
  await server.close();
}
