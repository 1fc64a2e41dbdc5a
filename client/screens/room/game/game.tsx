import type { JSX } from "preact";
import { Confetti } from "../../../art/confetti.tsx";
import { fullScreenMode } from "../../../browser/full-screen.ts";
import type { Layout } from "../../../browser/navigation.ts";
import { useValue } from "../../../browser/observable.ts";
import type { OpenRoom } from "../../common/use-room.ts";
import { Announcer } from "./announcer.tsx";
import { LAYOUTS } from "./layouts.tsx";
import { Panels } from "./panels.tsx";
import { StatusButtons } from "./shortcuts.tsx";
import { TopBar } from "./top-bar.tsx";
import { useGame } from "./use-game.ts";
import "./game.css";

interface GameScreenProps {
  room: OpenRoom;
  layout: Layout;
  onReset(): void;
}

/** The chosen layout, among the parts that every layout has. */
export function GameScreen({ room, layout, onReset }: GameScreenProps): JSX.Element {
  const state = useGame(room, onReset);
  const { frame, panel } = state;
  const { Body, className } = LAYOUTS[layout];
  const isOver = frame.game.winner !== null;
  const classes = [
    `game game-for-${room.snapshot.view.seats.length}`,
    className,
    isOver && "game-over",
    useValue(fullScreenMode) === "page" && "game-filled",
  ];
  return (
    <main class={classes.filter(Boolean).join(" ")}>
      <TopBar heading={state.heading} open={state.open} />
      <Body {...state} />
      <Announcer snapshot={room.snapshot} frame={frame} />
      <StatusButtons shortcuts={state.status} />
      {isOver && <Confetti />}
      {panel && <Panels key={panel} {...state} panel={panel} layout={layout} />}
    </main>
  );
}
