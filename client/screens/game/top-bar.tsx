import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { showOdds } from "../../device/preferences.ts";
import { useValue } from "../../observable.ts";
import { IconButton } from "../../ui/button.tsx";
import { FullScreenButton, SoundButton } from "../../ui/tools.tsx";
import { t } from "../../words/words.ts";
import type { Panel } from "./panels.tsx";

export function TopBar({ heading, open }: { heading: string; open(panel: Panel): void }): JSX.Element {
  const oddsShown = useValue(showOdds);
  return useMemo(
    () => (
      // biome-ignore lint/a11y/noStaticElementInteractions: a click here leaves the focus on Roll, so Space still rolls
      <header class="game-top" onMouseDown={(event) => event.preventDefault()}>
        <h1 class="one-line">{heading}</h1>
        <IconButton icon="percent" label={t.game.odds} pressed={oddsShown} onClick={() => showOdds.set(!oddsShown)} />
        <SoundButton />
        <FullScreenButton />
        <IconButton icon="menu" label={t.game.menu} onClick={() => open("menu")} />
      </header>
    ),
    [heading, open, oddsShown, t],
  );
}
