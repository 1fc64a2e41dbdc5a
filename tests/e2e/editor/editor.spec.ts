import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import { button, codeOf, playToTheEnd, SHORT_BOARD, start } from "../support/play.ts";

const cell = (page, square) => page.locator(`[data-cell="${square}"]`);
const news = (page) => page.getByRole("status");
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const openEditor = (page) => button(page, "Make or print a board").click();
const boardOption = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const stored = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("snakes:board:"))
      .sort()
      .map((key) => JSON.parse(localStorage[key]).board),
  );
const own = (id, board) => ({ [`board:${id}`]: { format: 1, changedAt: 1, board } });

const myBoards = (page) => page.getByRole("group", { name: "My boards" }).getByRole("radio");
const RELEASED_DRAFT = JSON.parse(readFileSync("tests/fixtures/own-board-1.txt", "utf8"));

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return [download.suggestedFilename(), JSON.parse(readFileSync(await download.path(), "utf8"))];
}

/** As quick as a flick, however slow the machine: the browser goes by the timestamps. */
async function dragFinger(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const [start, end] = [await cell(page, from).boundingBox(), await cell(page, to).boundingBox()];
  const at = (share) => ({ x: 20 + start.x + share * (end.x - start.x), y: 20 + start.y + share * (end.y - start.y) });
  let timestamp = Date.now() / 1000;
  const send = (type, ...touchPoints) => {
    timestamp += 0.016;
    return touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await send("touchStart", at(0));
  for (const share of [0.4, 0.7, 1]) await send("touchMove", at(share));
  await send("touchEnd");
}

/** A tenth of a second apart, however slow the machine. */
async function doubleClick(page, target) {
  await target.hover();
  const { x, y } = await target.boundingBox();
  const mouse = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { x: x + 20, y: y + 20, button: "left", clickCount, timestamp: start + clickCount / 10 };
      await mouse.send("Input.dispatchMouseEvent", { type, ...click });
    }
  }
}

async function press(page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a board drawn by touch for a waiting room is played to the end by a second device", async ({
  server,
  device,
}) => {
  const seats = [{ kind: "human" }, { kind: "open" }];
  const host = await device({ ...PHONE, preferences: { settings: { pace: "instant" }, "seats-invite": seats } });
  await host.goto(`${server.address}/#invite`);
  await button(host, "Start inviting").click();
  await button(host, /^Change/)
    .last()
    .click();
  const code = codeOf(host);
  await host.getByLabel("Name of player 1").fill("Mia");
  await openEditor(host);

  for (let size = 8; size > 5; size--) await button(host, "Smaller").tap();
  await host.getByLabel("Board name").fill("Short");
  await host.evaluate(() => scrollTo(0, 0));
  for (const square of [3, 14]) await cell(host, square).tap();
  await expect(news(host)).toHaveText("A ladder goes from 3 up to 14.");
  for (const [from, to] of [
    [17, 9],
    [9, 8],
  ]) {
    await cell(host, from).tap();
    await dragFinger(host, from, to);
  }
  await expect(news(host)).toHaveText("A snake goes from 17 down to 8.");
  await button(host, "Play this board").tap();

  await expect(host.getByLabel("Name of player 1")).toHaveValue("Mia");
  await expect(boardOption(host, "Short")).toBeChecked();
  await button(host, "Start inviting").click();
  const guest = await device();
  await guest.goto(`${server.address}/r/${code}`);
  await button(guest, /^Join/).click();
  await expect(host.getByText("Frog", { exact: true })).toBeVisible();
  // Only on this board do these rolls end the game: 3 climbs to 14, 17 slides to 8, and the guest reaches 25.
  server.die.load(1, 3, 1, 3, 2, 5, 1, 5, 2, 5, 2, 2);
  await start(host);
  expect(await playToTheEnd(host, guest)).toBe(1);
  await expect(guest.locator("[data-square]")).toHaveCount(25);
});

test("a mistake made by keyboard is explained, survives a reload, and keeps the board out of play until it is mended", async ({
  setUp,
}) => {
  const { page } = await setUp("single file");
  await page.getByLabel("Name of player 1").fill("Mia");
  await openEditor(page);
  await expect(page.getByText("One piece needs about 23 rolls.")).toBeVisible();
  await cell(page, 1).focus();
  await press(page, "ArrowRight Enter ArrowUp ArrowUp Enter ArrowUp Enter ArrowDown ArrowDown ArrowDown Enter");
  await expect(news(page)).toHaveText("A snake goes from 31 down to 2.");
  const mistake = "One ends on 2, where another starts.";
  await expect(cell(page, 2)).toHaveAccessibleName(new RegExp(mistake));
  await expect(page.getByText(mistake)).toHaveCount(2);
  await button(page, "Play this board").click();
  await expect(page.getByText("Fix the mistake first.")).toBeVisible();
  const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]);
  expect((await axe.analyze()).violations).toEqual([]);

  await button(page, "Back").click();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Mia");
  await expect(boardOption(page, "My board")).toBeDisabled();
  await openEditor(page);
  await page.reload();
  await expect(page.getByText(mistake)).toHaveCount(2);

  await cell(page, 31).press("Delete");
  await expect(news(page)).toHaveText("The one from 31 to 2 is gone.");
  await press(page, "Control+z Enter ArrowLeft Escape Enter Escape");
  expect(await stored(page)).toMatchObject([{ snakes: [[31, 2]], ladders: [[2, 18]] }]);
  await cell(page, 2).click();
  await cell(page, 3).click();
  const mended = { name: "", size: 8, snakes: [[31, 2]], ladders: [[3, 18]] };
  await expect(
    page.getByText(`One piece needs about ${Math.round(expectedRolls(mended, CLASSIC_RULES))} rolls.`),
  ).toBeVisible();
  await page.getByLabel("Show where pieces land").check();
  await expect(page.getByText("Square 18 gets the most.")).toBeVisible();
  const spot = async (square) =>
    Number(
      await page
        .locator(".editor-heat circle")
        .nth(square - 1)
        .getAttribute("r"),
    );
  expect(await spot(18)).toBeGreaterThan(1.3 * (await spot(1)));

  await button(page, "Play this board").click();
  await expect(button(page, /^Start/)).toBeVisible();
  await expect(boardOption(page, "My board")).toBeChecked();
  await start(page);
  await expect(page.locator("[data-square]")).toHaveCount(64);
});

for (const form of FORMS) {
  test(`boards come in by paste and by file, are shown first, and go out unchanged (${form})`, async ({ setUp }) => {
    const { page } = await setUp(form);
    await openEditor(page);
    await button(page, "Import").click();
    await page.getByLabel("Or type or paste").fill("Snakes: 16-6\nLadders: 4-14, 47");
    await inDialog(page, "Import").click();
    await expect(page.getByRole("alert")).toHaveText("Line 2: “47” is not two squares, a start and an end.");
    await page.getByLabel("Or type or paste").fill("Class 4\nName: Attic\nSnakes: 16-6\nLadders: 4 to 110");
    await inDialog(page, "Import").click();
    await expect(page.getByRole("dialog")).toContainText("No size was given, so the board is 11 by 11.");
    await expect(page.getByRole("dialog")).toContainText(/Snakes \(1\) 16\W+6Ladders \(1\) 4\W+110/);
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText("Line 1: Class 4");
    await expect(myBoards(page)).toHaveCount(0);
    await inDialog(page, "Keep it").click();
    await button(page, "World").click();
    await page.getByRole("radio", { name: "Outer Space" }).click();

    const attic = { name: "Attic", size: 11, world: "space", snakes: [[16, 6]], ladders: [[4, 110]] };
    expect(await exported(page)).toEqual(["Attic.json", attic]);

    const choose = (name, buffer) =>
      page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await button(page, "Import").click();
    await choose("huge.csv", Buffer.alloc(70_000, "\n"));
    await expect(page.getByRole("alert")).toContainText("over 64 kB");
    await choose("Class 4.csv", Buffer.from("\ufeffFrom\tTo\r\n20\t3\r\n", "utf16le"));
    await inDialog(page, "Keep it").click();
    expect((await exported(page))[1]).toEqual({ name: "Class 4", size: 10, snakes: [[20, 3]], ladders: [] });
    await page.reload();
    await expect(myBoards(page)).toHaveCount(2);
  });
}

test("a surprise and a shrinking are undone, another tab follows, and the set-up has the board as last edited", async ({
  setUp,
}) => {
  const drawn = { ...SHORT_BOARD, size: 6, snakes: [[33, 8]] };
  const preferences = { ...own("a", drawn), "board-id": "a" };
  const { page } = await setUp("hosted", { settings: { board: drawn }, preferences });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await openEditor(page);
  await button(page, "Surprise me").click();
  await page.getByLabel("How long a game?").press("End");
  await expect(page.getByRole("dialog").getByText(/needs about (38|39|40|41|42) rolls/)).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("For a still longer game, make the board bigger.");
  await inDialog(page, "Keep it").click();
  await expect(page.getByText(/needs about (38|39|40|41|42) rolls/)).toBeVisible();
  await expect(other.getByRole("radio", { name: /^Surprise/, includeHidden: true })).toHaveCount(1);
  await button(page, "Undo").click();
  await button(page, "Smaller").click();
  await expect(news(page)).toContainText("did not fit");
  for (const name of ["Undo", "Redo", "Undo", "New board", "Undo"]) await button(page, name).click();
  expect((await exported(page))[1]).toEqual(drawn);

  await button(page, "Bigger").click();
  await page.goBack();
  await expect(boardOption(page, "Short")).toHaveAccessibleName(/^Short 7×7/);
  await expect(boardOption(page, "Short")).toBeChecked();
});

test("the board on screen prints with the set-up's house rules, on one page either way up", async ({ setUp }) => {
  const name = "<b>W</b>".padEnd(60, "W");
  const board = { ...SHORT_BOARD, name };
  const rules = { start: "six", sixRollsAgain: true, threeSixes: true, bump: true, finish: "bounce" };
  const preferences = own("a", board);
  const { page } = await setUp("single file", { settings: { board: "farm", rules }, preferences });
  await openEditor(page);
  await expect(page.getByLabel("Board name")).toHaveValue(name);
  await button(page, "Print").click();
  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { asked: true }) }));
  await inDialog(page, "Print").click();
  await page.waitForFunction(() => window.asked);
  await expect(page.locator(".sheet h1")).toHaveText(name);
  await expect(page.locator(".sheet li")).toHaveCount(8);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(8);

  for (const next of ["To colour in", undefined]) {
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        expect((await page.pdf({ format, landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
    }
    if (next) await boardOption(page, next).check();
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("dialog")).toBeHidden();
  const { height } = await page.locator(".sheet-board").boundingBox();
  expect((height * 25.4) / 96).toBeGreaterThan(160);
});

test("Print offers no other board in place of a draft with a mistake", async ({ setUp }) => {
  const { page } = await setUp("single file", { preferences: { "board:b": RELEASED_DRAFT } });
  await openEditor(page);
  await expect(page.getByLabel("Board name")).toHaveValue("Attic");
  await button(page, "Print").click();
  await expect(page.getByText("Fix the mistake first.").first()).toBeVisible();
  await expect(page.locator(".sheet")).toHaveCount(0);
});

test("of 200 boards a few are drawn, a name is shown plain, and a double click deletes one", async ({ setUp }) => {
  const boards = Array.from({ length: 200 }, (_, at) => own(100 + at, { ...SHORT_BOARD, name: `\u202eNo.\x07 ${at}` }));
  const { page } = await setUp("single file", { preferences: Object.assign({}, ...boards) });
  await openEditor(page);
  await expect(page.locator(".board-choice-name").first()).toHaveText("No. 199");
  expect(await myBoards(page).count()).toBeLessThan(40);
  await doubleClick(page, button(page, "Delete board"));
  expect(await stored(page)).toHaveLength(199);
});

test("on a small phone a swipe scrolls and draws nothing, and sideways the board has the whole height", async ({
  setUp,
}) => {
  const { page } = await setUp("single file", { ...PHONE, viewport: { width: 320, height: 568 } });
  await openEditor(page);
  await dragFinger(page, 12, 52);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(news(page)).toContainText("Tap one square");
  expect(await stored(page)).toEqual([]);

  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("grid").boundingBox()).height).toBeGreaterThan(320);
});

test("the undo key brings back a jump that the Remove button took", async ({ setUp }) => {
  const { page } = await setUp("single file");
  await openEditor(page);
  for (const square of [3, 18, 3]) await cell(page, square).click();
  await button(page, "Remove").click();
  await expect.poll(() => stored(page)).toMatchObject([{ ladders: [] }]);
  await page.keyboard.press("Control+z");
  await expect.poll(() => stored(page)).toMatchObject([{ ladders: [[3, 18]] }]);
});

test("with storage full, the editor does not say that changes are saved", async ({ setUp }) => {
  const { page } = await setUp("single file");
  await openEditor(page);
  await button(page, "Bigger").click();
  await expect(page.getByText("Every change is saved.")).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Bigger").click();
  await expect(page.getByText("Your latest changes are not saved.")).toBeVisible();
  await expect(page.getByText("Every change is saved.")).toHaveCount(0);
});
