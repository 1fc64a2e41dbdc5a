import { observable } from "../observable.ts";

const speaker: SpeechSynthesis | undefined = window.speechSynthesis;

/** Only voices that work offline: the others would send the players' names to a stranger. */
const offlineVoices = (): SpeechSynthesisVoice[] => speaker?.getVoices().filter((each) => each.localService) ?? [];

export const voices = observable(offlineVoices());
if (speaker) speaker.onvoiceschanged = () => voices.set(offlineVoices());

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
