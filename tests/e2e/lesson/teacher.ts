import type { Page } from "@playwright/test";
import { button } from "../support/play.ts";

export const uncover = (page: Page) => button(page, "The class cannot see this").click();
