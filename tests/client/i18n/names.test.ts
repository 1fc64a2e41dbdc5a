import { expect, test, vi } from "vitest";
import { bareNameOf, boardName, splitAtDifference, toldApart } from "../../../client/i18n/names.ts";

vi.mock("../../../client/i18n/i18n.ts", async () => ({ t: await import("../../../client/i18n/es/index.ts") }));

const typed = (name) => ({ name, named: true, character: "fox" });
const frog = { name: "Frog", named: false, character: "frog" };
const shown = (...players) => players.map((player) => bareNameOf(toldApart(player, players)));

test("an unnamed player gives way to a typed name that looks the same in this language", () => {
  expect(shown(frog, typed("Ana"))).toEqual(["Rana", "Ana"]);
  expect(shown(frog, typed("rana"))).toEqual(["Rana 2", "rana"]);
  expect(shown(frog, typed("Rana"), typed("Rana 2"))).toEqual(["Rana 3", "Rana", "Rana 2"]);
});

test("an own board's name is shown as a room would keep it, and a blank one gets the usual name", () => {
  vi.stubGlobal("document", { dir: "ltr" });
  expect([" At\u202etic ", " \u202e"].map((name) => boardName({ name }))).toEqual(["Attic", "Mi tablero"]);
  vi.unstubAllGlobals();
});

test.each([
  ["Ann", "Ben", ["", "Ann"]],
  ["Mary", "Max", ["", "Mary"]],
  ["Maximiliana Adams", "Maximiliana Abbot", ["Maximiliana ", "Adams"]],
  ["Featherstonehaugh", "Featherstoneworth", ["Featherstone", "haugh"]],
  ["Christopher 2", "Christopher", ["Christopher ", "2"]],
  ["राजकुमारी", "राजकुमारा", ["राजकुमा", "री"]],
])("beside another name, %s is split where it differs from %s", (name, other, parts) => {
  expect(splitAtDifference(name, [name, other])).toEqual(parts);
});
