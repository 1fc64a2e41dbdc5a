import "../ui/tokens.css";
import "../ui/base.css";
import { type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type Backend, BackendContext } from "../backend/backend.ts";
import { route } from "../browser/navigation.ts";
import { useValue } from "../browser/observable.ts";
import { reloadWhenReachable } from "../browser/reload.ts";
import { surviveTranslator } from "../browser/translator.ts";
import { useWakeLock } from "../browser/wake-lock.ts";
import { language, startI18n } from "../i18n/i18n.ts";
import { unlockSpeech } from "../sound/speech.ts";
import { unlockAudio } from "../sound/synth.ts";
import { Announcements } from "../ui/announcer.tsx";
import { guardDoubleTaps } from "../ui/double-taps.ts";
import { keepFocus } from "../ui/focus.ts";
import { Toast } from "../ui/toast.tsx";
import { Crashed } from "./crashed.tsx";
import { Screen } from "./screen.tsx";

function App(): JSX.Element {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const at = useValue(route);
  useValue(language);
  useWakeLock(at.screen === "room" || at.screen === "teach");
  return (
    <>
      {error ? <Crashed /> : <Screen key={at.screen === "room" ? at.code : at.screen} at={at} />}
      <Toast />
      <Announcements />
    </>
  );
}

/** Until this has drawn the app, the page shows its own note about old browsers. */
export async function startApp(backend: Backend): Promise<void> {
  if (!CSS.supports("width", "min(1px, 1vmin)") || !("animate" in document.body)) return;
  try {
    await startI18n();
  } catch (cause) {
    if (await reloadWhenReachable(() => true)) return;
    throw cause;
  }

  // Safari 14 has no `dvh`, and its `vh` includes the space behind the toolbars.
  if (!CSS.supports("height", "1dvh")) {
    const measure = (): void => document.body.style.setProperty("--height", `${innerHeight}px`);
    measure();
    addEventListener("resize", measure);
  }
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, unlockAudio, true);
    addEventListener(gesture, unlockSpeech, true);
  }
  guardDoubleTaps();
  keepFocus();
  surviveTranslator();

  document.getElementById("unstarted")?.remove();
  render(
    <BackendContext.Provider value={backend}>
      <App />
    </BackendContext.Provider>,
    document.body.appendChild(document.createElement("div")),
  );
}
