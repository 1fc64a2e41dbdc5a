import type { JSX } from "preact";
import { addressOf, HOME } from "../browser/navigation.ts";
import { t } from "../i18n/i18n.ts";
import { DeviceNotices } from "../screens/common/device-notices.tsx";
import { Button } from "../ui/button.tsx";
import { Face } from "../ui/face.tsx";

/** Both ways out load the page afresh: nothing in memory can be trusted, and nothing there is needed. */
export function Crashed(): JSX.Element {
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
