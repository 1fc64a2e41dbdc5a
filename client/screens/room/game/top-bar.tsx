import type { JSX } from "preact";
import { useValue } from "../../../browser/observable.ts";
import { t } from "../../../i18n/i18n.ts";
import { showOdds } from "../../../storage/preferences.ts";
import { IconButton } from "../../../ui/button.tsx";
import { memo } from "../../../ui/memo.tsx";
import { FullScreenButton, SoundButton } from "../../../ui/tools.tsx";
import type { Panel } from "./panels.tsx";

export const TopBar = memo(({ heading, open }: { heading: string; open(panel: Panel): void }): JSX.Element => {
  const oddsShown = useValue(showOdds);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click here leaves the focus on Roll, so Space still rolls
    <header class="game-top" onMouseDown={(event) => event.preventDefault()}>
      <h1 class="one-line">{heading}</h1>
      <IconButton icon="percent" label={t.game.odds} pressed={oddsShown} onClick={() => showOdds.set(!oddsShown)} />
      <SoundButton />
      <FullScreenButton />
      <IconButton icon="menu" label={t.game.menu} onClick={() => open("menu")} />
    </header>
  );
});
