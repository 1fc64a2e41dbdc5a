import { button, expect, rollButton } from "../support/play.ts";
import { join } from "../support/rooms.ts";

/** A laptop on the TV, and a phone for each name. The first phone starts the game, so the TV is touched only once. */
export async function familyGame(
  { server, device },
  names: string[],
  { settings = {}, extras = {}, before = () => {} },
) {
  const preferences = {
    settings: { pace: "instant", rules: {}, ...settings },
    "extras-tv": { settings: { timeLimit: 0, match: 0, questions: null, ...extras } },
    "seats-tv": names.map(() => ({ kind: "open" })),
  };
  const tv = await device({ preferences });
  await tv.addInitScript(before);
  await tv.goto(`${server.address}/#tv`);
  await button(tv, /^Start/).click();
  await expect(tv.locator(".qr-code")).toBeVisible();

  const phones = [];
  for (const name of names) {
    const listening = async (options) => {
      const phone = await device(options);
      await phone.addInitScript(before);
      return phone;
    };
    phones.push(await join(listening, tv.url(), name));
  }
  await button(phones[0], /^Start/).click();
  for (const page of [tv, ...phones]) await expect(rollButton(page)).toBeVisible();
  return { tv, phones };
}
