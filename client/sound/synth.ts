/** Times are in seconds from now, and pitches in semitones above middle C. */
export interface Note {
  pitch: number;
  at?: number;
  length?: number;
  /** The pitch that it glides to. */
  bend?: number;
  wave?: OscillatorType;
  volume?: number;
}

const MIDDLE_C = 261.63;
const IDLE_MS = 4000;

let context: AudioContext | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

const hertz = (pitch: number): number => MIDDLE_C * 2 ** (pitch / 12);

/** A game plays on in silence where audio is refused. */
const ignore = (): void => {};

function sound(
  audio: AudioContext,
  { pitch, at = 0, length = 0.18, bend, wave = "triangle", volume = 0.16 }: Note,
): void {
  const start = audio.currentTime + at;
  const end = start + length;
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  if (bend !== undefined) oscillator.frequency.exponentialRampToValueAtTime(hertz(bend), end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(volume / 30, end);
  envelope.gain.linearRampToValueAtTime(0, end + 0.02);
  oscillator.connect(envelope);
  envelope.connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end + 0.02);
}

/** Silent until `unlockAudio`, or notes would pile up and all sound at the first tap. */
export function play(notes: Note[]): void {
  const audio = context;
  if (!audio) return;
  try {
    if (audio.state !== "running") audio.resume().catch(ignore);
    for (const note of notes) sound(audio, note);
    // A running context keeps the speaker powered, even in silence.
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio.suspend().catch(ignore), IDLE_MS);
  } catch {
    context = undefined;
  }
}

/** Browsers allow sound only after this is called during a tap or a key press. */
export function unlockAudio(): void {
  const browser: { AudioContext?: typeof AudioContext; webkitAudioContext?: typeof AudioContext } = globalThis;
  const Context = browser.AudioContext ?? browser.webkitAudioContext;
  // An iPhone's silent switch mutes any other type of session, and the game has its own switch for sound.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  try {
    if (audioSession) audioSession.type = "playback";
    if (Context) context ??= new Context();
  } catch {
    return;
  }
  play([]);
}
