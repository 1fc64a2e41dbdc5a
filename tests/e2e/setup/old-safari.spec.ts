import { expect, PHONE, test } from "../support/fixtures.ts";
import { radio } from "../support/play.ts";

/** Safari 14 gives a clicked control no focus, and scrolls to whatever a script focuses. */
function likeOldSafari() {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () {
    focus.call(this);
  };
  const blur = () => document.activeElement.blur();
  addEventListener("click", blur, true);
}

test("in an old Safari, a choice low on the page leaves the page where it is", async ({ setUp }) => {
  const { page } = await setUp("hosted", { ...PHONE, before: likeOldSafari });
  await radio(page, "Paws").check();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(radio(page, "Paws")).toBeInViewport();
});
