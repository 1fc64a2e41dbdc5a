import { readFileSync } from "node:fs";
import { parseTable } from "../../../shared/files/table.ts";
import { teach } from "../../server/lesson/teach.ts";
import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button } from "../support/play.ts";
import { uncover } from "./teacher.ts";

test("after three lessons with one class, the progress page equals what was answered", async ({ server, device }) => {
  const teacher = await device();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).click();
  await button(teacher, /^Devices too/).click();
  await button(teacher, "Paste a class list").click();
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
