/** A browser with one voice in the cloud and one offline, whose speech, tones and buzzes are written down. */
export function senses() {
  Object.assign(window, { said: [], tones: 0, buzzes: 0 });
  const voices = [
    { name: "cloud", lang: "en-GB", localService: false, default: true },
    { name: "offline", lang: "en-GB", localService: true },
  ];
  // Like an iPhone, it is silent until it has been asked to speak during a tap.
  let isAllowed = false;
  function speak({ text, voice }) {
    isAllowed ||= window.event?.type === "click";
    if (isAllowed && text) window.said.push(`${voice.name}: ${text}`);
  }
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const { start: sound } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.tones++;
    sound.call(this, at);
  };
  navigator.vibrate = () => window.buzzes++;
}
