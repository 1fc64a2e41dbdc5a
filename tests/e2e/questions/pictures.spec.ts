import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, PHONE, SINGLE_FILE, test } from "../support/fixtures.ts";
import { button } from "../support/play.ts";
import { notice } from "../support/rooms.ts";
import { describeAndSave, drawing, importHouses, startWithSet } from "./picture-steps.ts";
import { chooseFile, dialog, panel } from "./steps.ts";

const PLACE = "51.5007N,0.1246W";
const sizeOf = (image) => image.evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight]);

/** As a phone saves it: lying on its side, with a note of which way is up and where it was taken. */
function asPhotograph(jpeg: Buffer) {
  const turned = Buffer.from("4578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([turned, Buffer.from(PLACE)]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([255, 225, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
}

function hand(page, how: "paste" | "drop", file: Buffer) {
  return dialog(page).evaluate(
    (target, [how, data]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], "house"));
      const options = { bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried };
      target.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    [how, file.toString("base64")],
  );
}

test("a set with pictures goes from the single file to a server, and is played on a phone", async ({
  server,
  device,
}) => {
  const laptop = await device({ offline: true });
  await laptop.goto(`${SINGLE_FILE}#questions`);
  await importHouses(laptop);
  await expect(notice(laptop, "Question 1, 2: add the picture")).toBeVisible();

  await button(laptop, "Edit question 1").click();
  await chooseFile(laptop, "notes.png", Buffer.from("Only words"));
  await expect(notice(laptop, "not a picture")).toBeVisible();
  await chooseFile(laptop, "huge.png", Buffer.alloc(20 * 1024 ** 2 + 1));
  await expect(notice(laptop, "over 20 MB")).toBeVisible();
  await button(laptop, /^Save$/).click();
  await expect(laptop.getByText("Needs a picture")).toHaveCount(2);

  await button(laptop, "Edit question 1").click();
  await hand(laptop, "drop", asPhotograph(await drawing(laptop, 3000, 2000, "image/jpeg")));
  await dialog(laptop).locator("img").waitFor();
  await button(laptop, /^Save$/).click();
  await expect(notice(laptop, "Describe the picture")).toBeVisible();
  await describeAndSave(laptop, "A tall drawing");
  await button(laptop, "Edit question 2").click();
  await hand(laptop, "paste", await drawing(laptop, 300, 200));
  await describeAndSave(laptop, "A small drawing");
  await expect(laptop.getByText(/Needs a picture|add the picture/)).toHaveCount(0);

  await laptop.goto(`${SINGLE_FILE}#everything`);
  await laptop.reload();
  const download = laptop.waitForEvent("download");
  await button(laptop, "Save everything").click();
  const buffer = readFileSync(await (await download).path());
  const stored = Object.values(unzipSync(buffer, { filter: ({ name }) => name.endsWith(".jpg") })).map(Buffer.from);
  expect(stored.map((each) => each.length <= 105_000 && !each.includes(PLACE))).toEqual([true, true]);

  const phone = await device({ ...PHONE, preferences: { settings: { pace: "instant", rules: {} } } });
  await phone.goto(`${server.address}/#everything`);
  await phone.getByLabel("Load a file").setInputFiles({ name: "saved.zip", mimeType: "application/zip", buffer });
  await expect(phone.locator(".transfer-report")).toContainText("Question sets 1");
  const fetched = new Set();
  phone.on("response", (response) => response.url().includes("/pictures/") && fetched.add(response.url()));
  await startWithSet(phone, `${server.address}/#here`);
  await expect.poll(() => fetched.size).toBe(2);

  const image = panel(phone).locator("img");
  const description = await image.getAttribute("alt");
  await expect(image).toBeInViewport({ ratio: 1 });
  expect((await image.boundingBox()).height).toBeGreaterThan(250);
  await expect(button(phone, /^(House|Red)$/)).toBeInViewport({ ratio: 1 });
  await expect.poll(async () => (await sizeOf(image))[0]).toBeGreaterThan(0);
  const [width, height] = await sizeOf(image);
  expect(width / height).toBeCloseTo(description === "A tall drawing" ? 2 / 3 : 3 / 2, 1);
  await button(phone, /Enlarge/).click();
  expect((await dialog(phone).locator("img").boundingBox()).height).toBeGreaterThan(600);
  await phone.goBack();
  await expect(dialog(phone)).toHaveCount(0);

  await phone.route("**/pictures/*", (route) => route.abort());
  await phone.reload();
  await expect(panel(phone)).toContainText(`Picture: ${description}`);
  await button(phone, /^(House|Red)$/).click();
  await expect(panel(phone)).toContainText("Right!");
});
