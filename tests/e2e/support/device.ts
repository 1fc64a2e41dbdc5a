import type { Browser } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** A browser context whose storage starts with `preferences`. */
export async function newDevice(browser: Browser, { preferences = {}, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...DESKTOP, ...options });
  await context.addInitScript(storeOnFirstRead, preferences);
  return context;
}

/** Not at once: a page on disk that touches storage before it has loaded is sometimes given an empty one by Chromium. */
function storeOnFirstRead(preferences) {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    Storage.prototype.getItem = getItem;
    try {
      for (const [name, value] of Object.entries(preferences)) localStorage[`snakes:${name}`] ??= JSON.stringify(value);
    } catch {
      // The test has blocked or filled the storage.
    }
    return getItem.call(this, key);
  };
}
