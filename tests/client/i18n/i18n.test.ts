import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { chooseLanguage, loadPhrases, phrases } = await import("../../../client/i18n/i18n.ts");

test("a screen's own phrases begin in the chosen language, and follow a change of it", async () => {
  await chooseLanguage("es");
  const t = phrases("editor");
  await loadPhrases();
  expect([t.editor.undo.label, t.common.back]).toEqual(["Deshacer", "Atrás"]);
  await chooseLanguage("en");
  expect([t.editor.undo.label, t.common.back]).toEqual(["Undo", "Back"]);
});

test("a screen that opens while the language is changing ends in the new one", async () => {
  await chooseLanguage("en");
  const changing = chooseLanguage("es");
  const t = phrases("pupil");
  await Promise.all([changing, loadPhrases()]);
  expect([t.pupil.notMe, t.common.back]).toEqual(["No soy yo", "Atrás"]);
});
