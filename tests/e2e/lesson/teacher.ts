import type { Page } from "@playwright/test";
import { button } from "../support/play.ts";

export const uncover = (page: Page) => button(page, "The class cannot see this").click();

/** From the operator's link to the dialog for a new class list. */
export async function beginClassList(teacher: Page, server) {
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).click();
  await button(teacher, /^Devices too/).click();
  await button(teacher, "Paste a class list").click();
}
