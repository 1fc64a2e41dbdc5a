import { expect, test, vi } from "vitest";

const heard = [];
let installed = [];
const speechSynthesis = {
  getVoices: () => installed,
  speak: (utterance) => heard.push(utterance),
  cancel: () => heard.push("cut short"),
};
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("window", { speechSynthesis });
vi.stubGlobal("navigator", { languages: ["fr-FR", "en-GB", "en"] });
vi.stubGlobal(
  "SpeechSynthesisUtterance",
  class {
    constructor(text) {
      this.text = text;
    }
  },
);
const { speak } = await import("../../../client/sound/speech.ts");

function saying(voices, ...texts) {
  installed = voices.map((voice) => ({ default: true, localService: true, ...voice }));
  speechSynthesis.onvoiceschanged();
  heard.length = 0;
  for (const text of texts) speak(text, "en");
  return heard;
}

test("the browser's region chooses the accent, and the system its own best voice for it", () => {
  const [, spoken] = saying([{ lang: "en-US" }, { lang: "en_GB" }, { lang: "fr-FR" }], "Hello");
  expect({ ...spoken }).toEqual({ text: "Hello", lang: "en-GB" });
});

test("where a voice in the cloud might be chosen, an offline one is named", () => {
  const [, spoken] = saying([{ lang: "en-GB", localService: false }, { lang: "en-AU" }], "Hello");
  expect(spoken.voice).toMatchObject({ lang: "en-AU", localService: true });
});

test("a counted number is never cut short", () => {
  const all = saying([{ lang: "en-GB" }], "19", "20", "Your turn", "Paused");
  expect(all.map((each) => each.text ?? each)).toEqual(["cut short", "19", "20", "Your turn", "cut short", "Paused"]);
});
