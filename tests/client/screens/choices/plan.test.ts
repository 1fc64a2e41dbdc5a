import { afterEach, beforeEach, expect, test, vi } from "vitest";

const HOT_SEAT = [{ kind: "human" }, { kind: "computer" }];
const WITH_GUEST = [{ kind: "human" }, { kind: "open" }];

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});
afterEach(() => void vi.unstubAllGlobals());

test.each([true, false])(
  "games on one device are unlisted, and leave the wish to be listed (%s) as it was",
  async (listed) => {
    const { firstSettings, roomRequestOf, planOf, remember } = await import(
      "../../../../client/screens/choices/plan.ts"
    );
    const remembered = () => firstSettings({ firstPreset: "classic" });
    remember({ settings: { ...remembered(), listed }, seats: WITH_GUEST });

    const first = { settings: remembered(), seats: HOT_SEAT };
    remember(first);
    expect(roomRequestOf(first).settings.listed).toBe(false);

    const seats = [{ kind: "human", isHost: true, character: "fox" }, { kind: "computer" }];
    const again = planOf({ ...first.settings, listed: false, seats });
    remember(again);
    expect(remembered().listed).toBe(listed);
    expect(roomRequestOf({ ...again, seats: WITH_GUEST }).settings.listed).toBe(listed);
  },
);
