import { readFileSync } from "node:fs";
import { parseTable } from "../../../shared/files/table.ts";
import { teach } from "../../server/lesson/teach.ts";
import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, radio } from "../support/play.ts";
import { beginClassList, uncover } from "./teacher.ts";

test("after three lessons with one class, the progress page equals what was answered", async ({ server, device }) => {
  const teacher = await device();
  await beginClassList(teacher, server);
  const names = teacher.getByLabel("Pupils, one on each line");
  await names.fill("Ann\nRobert\nCy");
  await button(teacher, "Keep the list").click();

  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const lists = () => operator.must("library:list", { kind: "class" });
  await expect.poll(lists).toHaveLength(1);
  const [{ id }] = await lists();
  const lesson = (marks) => teach(operator, () => connect(server.url), id, marks);
  await lesson({ Ann: "ynn", Robert: "nnny", Cy: "yyy" });
  await lesson({ Ann: "yyn", Robert: "nyn" });

  await button(teacher, "Change this list").click();
  await names.fill("Dot\nCy\nBob\nAnn");
  await button(teacher, "Keep the list").click();
  await teacher.getByLabel("Bob").selectOption("1");
  await button(teacher, "Keep the list").click();
  await expect.poll(async () => (await lists())[0].value.names).toHaveLength(4);
  await lesson({ Ann: "yyyy", Bob: "nnn", Cy: "yyy", Dot: "y" });
  operator.close();

  await button(teacher, "Progress").click();
  const cells = teacher.locator("tbody th, tbody td");
  await expect(button(teacher, "The class cannot see this")).toBeVisible();
  await expect(cells).toHaveCount(0);
  await uncover(teacher);
  const rows = [
    ["Ann ↗ Improving", "1/3", "2/3", "4/4"],
    ["Bob ⚠ Stuck", "1/4", "1/3", "0/3"],
    ["Cy", "3/3", "Absent", "3/3"],
    ["Dot", "", "", "1/1"],
  ];
  await expect(cells).toHaveText(rows.flat());
  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Save as CSV").click()]);
  const saved = parseTable(readFileSync(await download.path(), "utf8").trim(), ",").rows;
  expect(saved.slice(1, 4).map((row) => row.cells.join())).toEqual([
    "Ann,Improving,1,3,2,3,4,4",
    "Bob,Stuck,1,4,1,3,0,3",
    "Cy,,3,3,Absent,,3,3",
  ]);

  await teacher.reload();
  await uncover(teacher);
  await teacher.getByLabel("Erase a child").selectOption("Ann");
  await button(teacher, "Delete").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(cells).toHaveText(rows.slice(1).flat());
});

test("a renamed set stays one topic, its namesake is another, and paper has every lesson", async ({
  server,
  device,
}) => {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const put = (kind, id, value) => operator.must("library:put", { kind, id, changedAt: 1, value });
  const setCalled = (name) => ({ kind: "set", name, items: [{ prompt: "2 × 3", right: ["6"], wrong: ["7"] }] });
  const lesson = (name, setId) =>
    teach(operator, () => connect(server.url), "a", { Ann: "y" }, { questions: setCalled(name), setId });
  await put("class", "a", { name: "3A", names: ["Ann"] });
  await put("set", "mine", setCalled("Sixes"));
  const teacher = await device();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).click();
  await button(teacher, /^Devices too/).click();
  await radio(teacher, "My sets").check();
  await expect(radio(teacher, /^Sixes/)).toBeChecked();
  await button(teacher, "Start inviting").click();
  await expect.poll(() => operator.must("lesson:list")).toMatchObject([{ setId: "mine" }]);

  await lesson("Sixes", "other");
  for (let count = 0; count < 15; count++) await lesson(count < 5 ? "Draft" : "Sixes", "mine");
  operator.close();
  await teacher.goto(`${server.address}/#progress/a`);
  await uncover(teacher);
  await expect(teacher.locator(".progress-topic h2")).toHaveText(["Sixes", "Sixes"]);
  await expect(teacher.locator("td")).toHaveCount(14 + 1);
  await teacher.evaluate(() => {
    window.print = () => {
      window.printed = document.querySelectorAll("td").length;
      dispatchEvent(new Event("afterprint"));
    };
  });
  await button(teacher, "Print").click();
  await expect.poll(() => teacher.evaluate("window.printed")).toBe(15 + 1);
  await expect(teacher.locator("td")).toHaveCount(14 + 1);
});

test("Back from a class's progress finds the lesson's set-up as it was left", async ({ server, device }) => {
  const teacher = await device();
  await beginClassList(teacher, server);
  await teacher.getByLabel("Pupils, one on each line").fill("Ann\nCy");
  await button(teacher, "Keep the list").click();
  const minutes = teacher.getByRole("radio", { name: "45" });
  await minutes.check();
  await button(teacher, "Progress").click();
  await button(teacher, "Not now").click();
  await expect(minutes).toBeChecked();
  await expect(teacher.getByRole("combobox").locator(":checked")).toHaveText(/2 pupils/);
});
