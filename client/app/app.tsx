import { type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type Backend, BackendContext } from "../backend/backend.ts";
import { addressOf, HOME, route } from "../browser/navigation.ts";
import { useValue } from "../browser/observable.ts";
import { reloadWhenReachable } from "../browser/reload.ts";
import { surviveTranslator } from "../browser/translator.ts";
import { useWakeLock } from "../browser/wake-lock.ts";
import { language, startI18n, t } from "../i18n/i18n.ts";
import { DeviceNotices } from "../screens/common/device-notices.tsx";
import { unlockSpeech } from "../sound/speech.ts";
import { unlockAudio } from "../sound/synth.ts";
import { Announcements } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { guardDoubleTaps } from "../ui/double-taps.ts";
import { Face } from "../ui/face.tsx";
import { keepFocus } from "../ui/focus.ts";
import { Toast } from "../ui/toast.tsx";
import { Screen } from "./screen.tsx";

/** Both ways out load the page afresh: nothing in memory can be trusted, and nothing there is needed. */
function Crashed(): JSX.Element {
  function goHome(): void {
    history.replaceState(null, "", addressOf(HOME));
    location.reload();
  }
  return (
    <main class="card message stack">
      <Face character="frog" mood="sad" />
      <h1>{t.trouble.crashed}</h1>
      <p>{t.trouble.gameIsSafe}</p>
      <DeviceNotices />
      <Button icon="again" look="main" focus onClick={() => location.reload()}>
        {t.trouble.reload}
      </Button>
      <Button icon="home" onClick={goHome}>
        {t.common.home}
      </Button>
    </main>
  );
}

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
    const measure = (): void =>
      document.body.style.setProperty("--height", `calc(${innerHeight}px - var(--unsafe-height, 0px))`);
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
