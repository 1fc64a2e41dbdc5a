import type { Page } from "@playwright/test";
import { button, expect, radio } from "../support/play.ts";
import { chooseFile, dialog, paste } from "./steps.ts";

/** A speckled drawing of a house, which is as hard to pack as a photograph. */
export async function drawing(page: Page, width: number, height: number, type = "image/png") {
  const address = await page.evaluate(
    ([width, height, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      for (let speck = 0; speck < 60_000; speck++) {
        context.fillStyle = `hsl(${80 + ((speck * 37) % 140)} 60% ${40 + (speck % 47)}%)`;
        context.fillRect((speck * 7919) % width, (speck * speck * 31 + speck) % height, width / 150, width / 150);
      }
      context.setTransform(width / 100, 0, 0, height / 100, 0, 0);
      context.fillStyle = "#b3261e";
      context.fill(new Path2D("M50,12L88,48H76V88H58V64H42V88H24V48H12Z"));
      return canvas.toDataURL(type, 0.95);
    },
    [width, height, type],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** From the list of sets. Both questions named a picture. */
export async function importHouses(page: Page) {
  await button(page, "Paste or open a file").click();
  await paste(
    page,
    [
      "Question,Correct answer,Wrong 1,Wrong 2,Wrong 3,Image",
      "What is this?,House,Boat,Tree,Castle,house.png",
      "What colour is it?,Red,Blue,Yellow,Purple,red.png",
    ].join("\n"),
  );
  await button(page, "Add 2 questions").click();
  await dialog(page).waitFor({ state: "detached" });
}

export async function describeAndSave(page: Page, description: string) {
  await page.getByLabel("What the picture shows").fill(description);
  await dialog(page).getByRole("button", { name: "Save", exact: true }).click();
  await dialog(page).waitFor({ state: "detached" });
}

export async function addPicture(page: Page, number: number, file: Buffer, description: string) {
  await button(page, `Edit question ${number}`).click();
  await chooseFile(page, "house.png", file);
  await describeAndSave(page, description);
}

export async function startWithSet(page: Page, address: string) {
  await page.goto(address);
  if (address.endsWith("#here")) await page.locator("summary", { hasText: /^Questions/ }).click();
  await radio(page, "My sets").check();
  await radio(page, /^My questions/).check();
  await button(page, /^Start/).click();
  await expect(page.locator("[data-question] img")).toBeVisible();
}
