import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { chooseLanguage } = await import("../../../client/i18n/i18n.ts");

test("a screen's own phrases begin in the chosen language, and follow a change of it", async () => {
  await chooseLanguage("es");
  const { t } = await import("../../../client/screens/editor/phrases.ts");
  expect([t.editor.undo.label, t.common.back]).toEqual(["Deshacer", "Atrás"]);
  await chooseLanguage("en");
  expect([t.editor.undo.label, t.common.back]).toEqual(["Undo", "Back"]);
});
