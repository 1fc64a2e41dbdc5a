import { observable } from "../browser/observable.ts";
import { voice as voiceIsOn } from "../storage/preferences.ts";

const speaker: SpeechSynthesis | undefined = window.speechSynthesis;

/** Only voices that work offline: the others would send the players' names to a stranger. */
const offlineVoices = (): SpeechSynthesisVoice[] => speaker?.getVoices().filter((each) => each.localService) ?? [];

export const voices = observable(offlineVoices());
if (speaker) speaker.onvoiceschanged = () => voices.set(offlineVoices());

let isAwake = false;

/** An iPhone speaks only once it has been asked to during a tap, and Safari 14 never says that its voices have come. */
export function unlockSpeech(): void {
  if (isAwake || !voiceIsOn.get()) return;
  isAwake = true;
  speaker?.speak(new SpeechSynthesisUtterance(""));
  voices.set(offlineVoices());
}

export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const fitting = voices.get().filter(({ lang }) => lang.slice(0, 2).toLowerCase() === language);
  return fitting.find((each) => each.default) ?? fitting[0];
}

/** What is said now matters more than what was still being said. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speaker?.cancel();
  speaker?.speak(utterance);
}
