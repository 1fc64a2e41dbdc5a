import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { LAN_NAME } from "../../../scripts/browser.ts";
import { PHONE } from "./device.ts";
import { button, codeOf, expect, rollButton } from "./play.ts";

export const notice = (page: Page, text: string | RegExp) => page.getByRole("alert").filter({ hasText: text });
export const player = (page: Page, name: string) => page.locator(".player").filter({ hasText: name });

export function decode(png: Buffer) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** What a camera pointed at the whole window would read. */
export async function scan(page: Page) {
  await expect(page.locator(".qr-code")).toBeVisible();
  return decode(await page.screenshot({ animations: "disabled" }));
}

/** Ann hosts a room from her own device, with one free seat for each guest. */
export async function hostRoom(device, address: string, { guests = 1, settings = {}, ...options } = {}) {
  const preferences = {
    myself: { name: "Ann" },
    settings: { pace: "instant", rules: {}, ...settings },
    "seats-invite": [{ kind: "human" }, ...Array(guests).fill({ kind: "open" })],
  };
  const host: Page = await device({ preferences, ...options });
  await host.goto(`${address}/#invite`);
  await button(host, "Start inviting").click();
  await host.waitForURL(/\/r\//);
  return { host, code: codeOf(host) };
}

export async function visit(device, link: string, options = {}): Promise<Page> {
  const page = await device({ ...PHONE, ...options });
  await page.goto(link);
  return page;
}

export async function join(device, link: string, name: string, options = {}) {
  const page = await visit(device, link, { preferences: { myself: { name } }, ...options });
  await button(page, /^Join/).click();
  await expect(button(page, `Change ${name}`)).toBeVisible();
  return page;
}

/** The board, Roll and every notice are whole, in the window, and clear of each other. */
export async function expectNothingHidden(page: Page) {
  await expect(rollButton(page)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".game-board")).toBeInViewport({ ratio: 0.99 });
  const board = await page.locator(".game-board").boundingBox();
  for (const each of await page.locator(".notice").all()) {
    await expect(each).toBeInViewport({ ratio: 0.99 });
    const { x, y } = await each.boundingBox();
    expect(x >= board.x + board.width || y >= board.y + board.height).toBe(true);
  }
}

/** One device's own way to the server, which can be cut as a locked phone's is. */
export async function wireTo(port: number) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => near.destroy()).unref();
    }
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return {
    address: `http://${LAN_NAME}:${relay.address().port}`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      isCut = false;
    },
  };
}
