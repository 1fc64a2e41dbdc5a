import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { Backdrop } from "../../../board/backdrop.tsx";
import { fullScreenMode } from "../../../browser/full-screen.ts";
import type { Layout } from "../../../browser/navigation.ts";
import { useValue } from "../../../browser/observable.ts";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { Ending } from "../ending/ending.tsx";
import { Announcer } from "./announcer.tsx";
import { isController } from "./commentary.ts";
import { DiceButton } from "./dice-button.tsx";
import { LAYOUTS } from "./layouts.tsx";
import { MissedMoves } from "./missed-moves.tsx";
import { Panels } from "./panels.tsx";
import { QuestionPlace } from "./question.tsx";
import { StatusButtons } from "./shortcuts.tsx";
import { TopBar } from "./top-bar.tsx";
import { type GameState, useGame } from "./use-game.ts";
import "./game.css";
import "./tv.css";
import "./controller.css";
import "./question.css";

const Story = dialogOnDemand(() => import("../review/story.tsx").then((module) => module.Story));

interface GameScreenProps {
  room: OpenRoom;
  layout: Layout;
  onReset(): void;
}

/** The chosen layout, among the parts that every layout has. */
function OneGame({ room, layout, onReset, openStory }: GameScreenProps & Pick<GameState, "openStory">): JSX.Element {
  const state = useGame(room, onReset, openStory);
  const { frame, turn, count, asking, panel } = state;
  const { snapshot } = room;
  const { view, presence } = snapshot;
  const isOver = frame.game.winner !== null;
  const inHand = isController(snapshot);
  const { Body, className } = LAYOUTS[layout === "player" && inHand ? "controller" : layout];
  const classes = [
    `game game-for-${view.seats.length}`,
    isOver ? "game-over" : className,
    view.tv && layout === "display" && !isOver && "game-tv",
    asking && "game-asking",
    asking?.isLong && "game-reading",
    useValue(fullScreenMode) === "page" && !asking && !isOver && !inHand && "game-filled",
  ];
  return (
    <main class={classes.filter(Boolean).join(" ")}>
      {!isOver && !inHand && <Backdrop board={view.board} />}
      <TopBar
        heading={state.heading}
        timeLeft={presence.timeLeft}
        isLastRound={view.lastRound && !isOver}
        hasOdds={!view.questions && !inHand && !isOver}
        hasSound={!inHand}
        open={state.open}
      />
      <Body {...state} />
      {!isOver && !asking && <MissedMoves snapshot={snapshot} frame={frame} />}
      {isOver ? (
        <Ending room={room} onNewGame={state.newGame} onStory={() => openStory?.()} />
      ) : (
        <div class="game-action">
          <DiceButton snapshot={snapshot} frame={frame} turn={turn} count={count} />
        </div>
      )}
      {asking && <QuestionPlace room={room} asking={asking} />}
      <Announcer snapshot={snapshot} frame={frame} />
      <StatusButtons shortcuts={state.status} />
      {panel && <Panels key={panel} {...state} panel={panel} layout={layout} />}
    </main>
  );
}

/** A room's games, one after another. The story of the last one outlasts it, since anyone may begin the next. */
export function GameScreen({ room, ...props }: GameScreenProps): JSX.Element {
  const { view } = room.snapshot;
  const finished = useRef<Snapshot | null>(null);
  if (view.phase === "over") finished.current = room.snapshot;
  const [story, setStory] = useState<Snapshot | null>(null);
  return (
    <>
      <OneGame
        // At a lesson's table a latecomer adds a seat in mid-game.
        key={`${view.gameId} ${view.seats.length}`}
        {...props}
        room={room}
        openStory={finished.current && (() => setStory(finished.current))}
      />
      {story && <Story finished={story} onClose={() => setStory(null)} />}
    </>
  );
}
