import { route } from "../browser/navigation.ts";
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
  // A TV may be asked to count from a phone, long after its last tap.
  if (isAwake || !(voiceIsOn.get() || route.get().screen === "tv")) return;
  isAwake = true;
  speaker?.speak(new SpeechSynthesisUtterance(""));
  voices.set(offlineVoices());
}

/** WebKit marks every voice as the default and Android lists accents that it lacks, so the browser's regions choose. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-").toLowerCase();
  const fitting = voices.get().filter((each) => tagOf(each).split("-")[0] === language);
  const regional = navigator.languages.flatMap((tag) => fitting.filter((each) => tagOf(each) === tag.toLowerCase()));
  return regional[0] ?? fitting.find((each) => each.default) ?? fitting[0];
}

let isCounting = false;

/** What is said now matters more than what was still being said, but a counted number is never cut short. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice.lang.replace("_", "-");
  // Where every voice is offline the system may choose, and it knows its best from its novelty voices.
  if (speaker?.getVoices().some((each) => !each.localService)) utterance.voice = voice;
  if (!isCounting) speaker?.cancel();
  isCounting = /^\d+$/.test(text);
  speaker?.speak(utterance);
}
