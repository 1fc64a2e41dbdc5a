import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { PresenceView } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { showOdds } from "../../../storage/preferences.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { memo } from "../../../ui/memo.tsx";
import { FullScreenButton } from "../../../ui/tools.tsx";
import { GameTool } from "../../common/game-tool.ts";
import { SoundButton } from "../../common/sound-button.tsx";
import type { Panel } from "./panels.tsx";
import { useTimeLeft } from "./time-left.ts";

const t = phrases("game");

interface TopBarProps extends Pick<PresenceView, "timeLeft"> {
  heading: string;
  isLastRound: boolean;
  hasOdds: boolean;
  hasSound: boolean;
  open(panel: Panel): void;
}

/** Whole minutes, so that nothing ticks. */
function Clock({ timeLeft, isLastRound }: Pick<TopBarProps, "timeLeft" | "isLastRound">): JSX.Element {
  const minutes = useTimeLeft(timeLeft, 60_000);
  return (
    <>
      {minutes !== null && (
        <p class="game-clock with-icon">
          <Icon name="clock" />
          {t.game.minutesLeft(Math.max(1, minutes))}
        </p>
      )}
      <div aria-live="polite">
        {isLastRound && (
          <p class="game-clock with-icon game-last-round">
            <Icon name="flag" />
            {t.game.lastRound}
          </p>
        )}
      </div>
    </>
  );
}

export const TopBar = memo(({ heading, hasOdds, hasSound, open, ...clock }: TopBarProps): JSX.Element => {
  const oddsShown = useValue(showOdds);
  const tool = useContext(GameTool);

  /** The focus is let go, so that when the menu closes it is on Roll, and Space rolls. */
  function openMenu(): void {
    (document.activeElement as HTMLElement | null)?.blur();
    open("menu");
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click here leaves the focus on Roll, so Space still rolls
    <header class="game-top row" onMouseDown={(event) => event.preventDefault()}>
      <div class="game-title plate column">
        <h1>
          <Fitted text={heading} />
        </h1>
        <Clock {...clock} />
      </div>
      {hasOdds && (
        <span class="game-odds">
          <IconButton icon="percent" label={t.game.odds} pressed={oddsShown} onClick={() => showOdds.set(!oddsShown)} />
        </span>
      )}
      {tool}
      {hasSound && <SoundButton />}
      <FullScreenButton />
      <IconButton icon="menu" label={t.game.menu} onClick={openMenu} />
    </header>
  );
});
