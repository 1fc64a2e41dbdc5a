import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isUnfinished } from "../../../../shared/room/match.ts";
import { policyOf } from "../../../../shared/room/policy.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { Backdrop } from "../../../board/backdrop.tsx";
import { fullScreenMode } from "../../../browser/full-screen.ts";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { describeOutcome } from "../../../i18n/sentences.ts";
import { dialogOnDemand, onDemand } from "../../../ui/on-demand.tsx";
import { Ending } from "../ending/ending.tsx";
import { loadParty, partyOf } from "../load-party.ts";
import { hasChances } from "../playback/chances.ts";
import type { Frame } from "../playback/playback.ts";
import { isController } from "../seats/seating.ts";
import { describeCount, describeTurn } from "./captions.ts";
import { DiceButton } from "./dice-button.tsx";
import { layoutFor } from "./layouts.tsx";
import { MissedMoves } from "./missed-moves.tsx";
import { Panels } from "./panels.tsx";
import { QuestionPlace } from "./question.tsx";
import { StatusButtons, statusShortcuts } from "./shortcuts.tsx";
import { TopBar } from "./top-bar.tsx";
import { type GameProps, useGame } from "./use-game.ts";
import "./game.css";
import "./tv.css";
import "./controller.css";
import "./question.css";

const t = phrases("game");

const Story = dialogOnDemand(() => import("../review/story.tsx").then((module) => module.Story));
const Teams = onDemand(() => import("./teams/teams.tsx").then((module) => module.Teams));

function describe(snapshot: Snapshot, frame: Frame): string {
  const { game, counting } = frame;
  if (counting) return describeCount(counting);
  const dice = snapshot.me.seats.includes(game.turn) ? (game.dice ?? []) : [];
  const choices = dice.map((die) => t.access.withDie(die, describeOutcome(snapshot.view, game, game.turn, die)));
  return [...choices, describeTurn(snapshot, frame)].join(" ");
}

/** Tells a screen reader each turn once. The log tells it the moves, and the ending tells it who won. */
function Announcer({ snapshot, frame }: { snapshot: Snapshot; frame: Frame }): JSX.Element {
  const { game, beat } = frame;
  const text = describe(snapshot, frame);
  const [said, say] = useState({ text: "", rollNo: -1 });
  // A live region is silent about what it holds when it first appears, so it starts empty.
  useEffect(() => {
    const isNews = game.rollNo !== said.rollNo || (!beat && text !== said.text);
    if (isNews) say({ text, rollNo: game.rollNo });
  }, [text, game.rollNo, !beat]);
  return (
    <p class="spoken" role="status">
      {game.winner === null && said.text && <span key={said}>{said.text}</span>}
    </p>
  );
}

/** The chosen layout, among the parts that every layout has. */
function OneGame(props: GameProps): JSX.Element {
  const state = useGame(props);
  const { room, layout, frame, asking, hand, panel, open, newGame, openStory } = state;
  const { snapshot } = room;
  const { view, presence } = snapshot;
  const isOver = frame.game.winner !== null;
  const hasBoard = !isOver && !isController(snapshot);
  const party = partyOf(view);
  const hasTeams = policyOf(view).asks === "teams";
  const hasSeat = snapshot.me.seats.length > 0;
  const hasHand = hand && !isOver && hasSeat;
  const { Body, className } = layoutFor(snapshot, layout);
  const hasSomethingToLose = room.owns ? isUnfinished(view) : hasSeat;
  const classes = [
    `game game-for-${view.seats.length}`,
    isOver ? "game-over" : className,
    hasTeams && !isOver && "game-big game-teams",
    hasHand && "game-party",
    hand?.raised && "game-choosing",
    asking && "game-asking",
    asking?.isLong && "game-reading",
    asking?.question.picture && "game-pictured",
    useValue(fullScreenMode) === "page" && !asking && hasBoard && "game-filled",
  ];
  return (
    <main class={classes.filter(Boolean).join(" ")}>
      {hasBoard && <Backdrop board={view.board} />}
      {hasTeams && <Teams {...state} />}
      <TopBar
        heading={state.heading}
        timeLeft={presence.timeLeft}
        isLastRound={view.lastRound && !isOver}
        hasOdds={hasBoard && hasChances(view)}
        hasSound={!isController(snapshot)}
        open={open}
      />
      <Body {...state} />
      {!isOver && !asking && <MissedMoves snapshot={snapshot} frame={frame} />}
      {isOver ? (
        <Ending
          room={room}
          onNewGame={hasSomethingToLose ? () => open("new-game") : newGame}
          onStory={() => openStory?.()}
        />
      ) : (
        <div class="game-action">
          {party && hasHand && <party.Hand view={view} hand={hand} />}
          <DiceButton {...state} />
        </div>
      )}
      {asking && <QuestionPlace room={room} asking={asking} />}
      {party && <party.CardMoment snapshot={snapshot} frame={frame} />}
      <Announcer snapshot={snapshot} frame={frame} />
      <StatusButtons shortcuts={statusShortcuts(snapshot, frame.game, open)} />
      <Panels key={panel} {...state} />
    </main>
  );
}

const PartyGame = onDemand(() => loadParty().then(() => OneGame));

/** A room's games, one after another. The story of the last one outlasts it, since anyone may begin the next. */
export function GameScreen(props: Omit<GameProps, "openStory">): JSX.Element {
  const { snapshot } = props.room;
  const { view } = snapshot;
  const finished = useRef<Snapshot | null>(null);
  if (view.phase === "over") finished.current = snapshot;
  const [story, setStory] = useState<Snapshot | null>(null);
  const Game = view.rules.cards ? PartyGame : OneGame;
  return (
    <>
      <Game
        // At a lesson's table a latecomer adds a seat in mid-game.
        key={`${view.gameId} ${view.seats.length}`}
        {...props}
        openStory={finished.current && (() => setStory(finished.current))}
      />
      {story && <Story finished={story} onClose={() => setStory(null)} />}
    </>
  );
}
