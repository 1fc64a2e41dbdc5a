import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confetti } from "../../../art/confetti.tsx";
import { useBackend } from "../../../backend/backend.ts";
import { fullScreenMode, toggleFullScreen } from "../../../browser/full-screen.ts";
import { go, HOME } from "../../../browser/navigation.ts";
import { useValue } from "../../../browser/observable.ts";
import { t } from "../../../i18n/i18n.ts";
import { boardName } from "../../../i18n/names.ts";
import { showOdds, sound } from "../../../storage/preferences.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { useTitle } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { usePlayback } from "../playback/use-playback.ts";
import { Announcer } from "./announcer.tsx";
import { useCommentary } from "./commentary.ts";
import { useCounting } from "./counting.ts";
import { DiceButton } from "./dice-button.tsx";
import { useKeys } from "./keys.ts";
import { LiveBoard } from "./live-board.tsx";
import { Log } from "./log.tsx";
import { Notices } from "./notices.tsx";
import { type Panel, Panels } from "./panels.tsx";
import { Players } from "./players.tsx";
import { type Shortcut, StatusButtons, statusShortcuts } from "./shortcuts.tsx";
import { TopBar } from "./top-bar.tsx";
import { useTurn } from "./turn.ts";
import { Winner } from "./winner.tsx";
import "./game.css";

interface GameScreenProps {
  room: OpenRoom;
  /** For a TV or a projector. */
  big: boolean;
  onReset(): void;
}

export function GameScreen({ room, big, onReset }: GameScreenProps): JSX.Element {
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const [frame, counted] = usePlayback(snapshot);
  const { game } = frame;
  const [panel, open] = useState<Panel | null>(null);
  const turn = useTurn(room, frame);
  const commentator = useCommentary(snapshot, frame);
  const count = useCounting(view, frame.counting, commentator, counted);

  const asked: Shortcut[] = [
    ...statusShortcuts(snapshot, game),
    { letter: "b", icon: "grid", label: t.access.table, run: () => open("table") },
  ];
  const shortcuts: Shortcut[] = [
    ...asked,
    { letter: "h", icon: "help", label: t.rules.howToPlay, run: () => open("rules") },
    { letter: "o", icon: "percent", label: t.game.odds, run: () => showOdds.set(!showOdds.get()) },
    { letter: "m", icon: "sound", label: t.common.sound, run: () => sound.set(!sound.get()) },
    { letter: "f", icon: "fullscreen", label: t.common.fullScreen, run: toggleFullScreen },
    { letter: "?", icon: "keyboard", label: t.access.keys, run: () => open("keys") },
  ];
  useKeys({ onSpace: count?.step ?? turn.roll, onPick: turn.pick, shortcuts });

  const heading = useBackend().hasNetwork ? t.common.room(code) : boardName(view.board);
  // The room is over from the winning roll on, before the screen has shown it.
  const isMyTurn = view.phase !== "paused" && game.winner === null && me.seats.includes(game.turn);
  useTitle(isMyTurn ? t.game.yourTurnTitle : heading);

  /** A guest's New game only leaves. */
  function newGame(): void {
    if (room.owns) onReset();
    else go(HOME);
  }

  const looks = [
    `game game-for-${view.seats.length}`,
    big && "game-big",
    game.winner !== null && "game-over",
    useValue(fullScreenMode) === "page" && "game-filled",
  ];
  return (
    <main class={looks.filter(Boolean).join(" ")}>
      <TopBar heading={heading} open={open} />
      <LiveBoard view={view} frame={frame} turn={turn} count={count} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen a notice makes it scroll */}
      <section class="game-side" tabIndex={0} aria-label={t.setup.players}>
        <Notices room={room} settled={turn.settled} big={big} />
        <Players room={room} frame={frame} />
        {big && (
          <div class="card game-invitation">
            <Invitation code={code} brief />
          </div>
        )}
        <Log view={view} moves={frame.moves} />
      </section>
      <div class="game-action">
        {game.winner === null ? (
          <DiceButton snapshot={snapshot} frame={frame} turn={turn} count={count} />
        ) : (
          <Winner room={room} seat={game.winner} onNewGame={newGame}>
            <IconButton icon="chart" look="plain" label={t.menu.story} onClick={() => open("story")} />
          </Winner>
        )}
      </div>
      <Announcer snapshot={snapshot} frame={frame} />
      <StatusButtons shortcuts={asked} />
      {game.winner !== null && <Confetti />}
      {panel && (
        <Panels
          key={panel}
          panel={panel}
          room={room}
          frame={frame}
          big={big}
          shortcuts={shortcuts}
          open={open}
          onNewGame={newGame}
        />
      )}
    </main>
  );
}
