// Draws the screens of the tours at several sizes and in several languages, and prints their layout faults.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { testServer } from "../support/server.ts";
import { newDevice } from "./support/device.ts";
import { layoutFaults } from "./support/layout-faults.ts";
import buildTestPages from "./support/test-pages.ts";
import { findTours, inEveryShape, SIZES, tourServer } from "./support/tour.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    screens: { type: "string", default: "" },
    sizes: { type: "string", default: SIZES.join() },
    whole: { type: "boolean", default: false },
    languages: { type: "string", default: "en" },
  },
});
const tours = (await findTours()).filter(({ name }) => positionals.some((wanted) => name.startsWith(wanted)));
if (tours.length === 0) throw new Error(`Name a tour: ${(await findTours()).map(({ name }) => name).join(", ")}.`);

/** One row of the sheet for each language. */
async function rowsOf(screen: string, page) {
  const rows = {};
  await inEveryShape(page, values.sizes.split(","), values.languages.split(","), async (language, size, height) => {
    const png = await page.screenshot({ animations: "disabled", fullPage: values.whole });
    const caption = `${screen}, ${language}, ${size}`;
    for (const fault of await layoutFaults(page)) console.log(`${caption}: ${fault}`);
    const shown = values.whole ? `style="zoom: ${Math.min(1, 568 / height)}"` : `height="${Math.min(height, 568)}"`;
    const image = `<img ${shown} src="data:image/png;base64,${png.toString("base64")}">`;
    rows[language] = `${rows[language] ?? ""}<div>${caption}<br>${image}</div>`;
  });
  return Object.values(rows);
}

await buildTestPages();
const browser = await chromium.launch(launchOptions());
const rows = [];
try {
  for (const { run } of tours) {
    const server = await testServer(tourServer());
    server.address = `http://${LAN_NAME}:${server.running.port}`;
    const device = async (options) => {
      const context = await newDevice(browser, { reducedMotion: "reduce", ...options });
      // tsx wraps named functions in a call to this, which goes with them into the page.
      await context.addInitScript("window.__name = (named) => named");
      return context.newPage();
    };
    try {
      await run({ server, device }, async (screen, page) => {
        if (new RegExp(values.screens, "i").test(screen)) rows.push(...(await rowsOf(screen, page)));
      });
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await server.close();
    }
  }
  if (rows.length === 0) throw new Error(`No screen of these tours matches "${values.screens}".`);

  const path = `test-results/sheets/${positionals.join("+").replaceAll("/", "-")}.png`;
  const sheet = await browser.newPage({ viewport: { width: 2000, height: 400 } });
  const row = (figures) => `<div style="display:flex; gap:12px; flex:none">${figures}</div>`;
  await sheet.setContent(
    `<body style="display:flex; flex-wrap:wrap; gap:24px; font:16px sans-serif">${rows.map(row).join("")}`,
  );
  await sheet.screenshot({ path, fullPage: true });
  console.log(path);
} finally {
  await browser.close();
}
