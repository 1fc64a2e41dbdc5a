import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Game, history, type Move } from "../../../../shared/game/game.ts";
import { type Story as Chances, storyOf, type TurningPoint } from "../../../../shared/odds/story.ts";
import { playersAt } from "../../../../shared/room/room.ts";
import type { Snapshot, View } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { Board } from "../../../board/board.tsx";
import { piecesOf } from "../../../board/piece.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf, namesOf } from "../../../i18n/names.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { logLine, partyOf } from "../load-party.ts";
import { formatChance, hasChances, oddsCaveat } from "../playback/chances.ts";
import { Chart, Legend } from "./chart.tsx";
import { Fairness } from "./fairness.tsx";
import "./story.css";

const t = phrases("game", "review");

const SLICE_MS = 30;

/** Worked out in slices, so that the page stays alive: the share done, and then the story. Null if there are no chances. */
function useStory({ view, moves }: Snapshot): number | Chances | null {
  const [state, setState] = useState<number | Chances>(0);
  useEffect(() => {
    if (!hasChances(view)) return;
    const work = storyOf(view.board, view.rules, view, moves);
    let timer = setTimeout(function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      setState(step.value);
      if (!step.done) timer = setTimeout(slice);
    });
    return () => clearTimeout(timer);
  }, []);
  return hasChances(view) ? state : null;
}

interface ReplayProps extends Pick<Snapshot, "view" | "moves"> {
  /** Null for a game with questions or cards. */
  story: Chances | null;
  onFairness(): void;
}

function describeTurningPoint(view: View, move: Move, { index, before, after }: TurningPoint): string {
  const { rules } = view;
  const seats = playersAt(view, index);
  const { seat, die, landed, to, bumped } = move;
  const change = [nameOf(seats[seat]), formatChance(rules, before), formatChance(rules, after)] as const;
  if (landed && to && to !== landed && !(bumped && to < landed && after > before)) {
    return (to > landed ? t.story.ladder : t.story.snake)(landed, ...change);
  }
  if (bumped) return t.story.bump(namesOf(bumped.map((other) => seats[other])), ...change);
  return t.story.roll(die, ...change);
}

/** A finished game, roll by roll. It opens at the turning point. */
function Replay({ view, moves, story, onFairness }: ReplayProps): JSX.Element {
  const { board, rules } = view;
  const turningPoint = story?.turningPoint ?? null;
  const games = useMemo(() => history(rules, view, moves), [moves.length]);
  const turningRoll = turningPoint && turningPoint.index + 1;
  const [roll, setRoll] = useState(turningRoll ?? moves.length);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus({ preventScroll: true }), []);

  function show(wanted: number): void {
    setRoll(Math.max(0, Math.min(moves.length, wanted)));
  }
  function scrub(wanted: number): void {
    show(wanted);
    slider.current?.focus({ preventScroll: true });
  }

  const move = moves[roll - 1];
  const game = games[roll] as Game;
  const seats = playersAt(view, Math.max(0, roll - 1));
  const place = (partyOf(view)?.describePlace ?? t.story.place)(roll, moves.length);
  // A pupil from another table does not begin at the start.
  const beginning = game.squares.some(Boolean) ? "" : t.story.beginning;
  const words = move ? logLine(view, move, roll - 1) : beginning;
  const caveat = story && oddsCaveat(view);
  return (
    <div class="story column">
      {turningPoint && (
        <button type="button" class="story-turn well with-start" onClick={() => scrub(turningPoint.index + 1)}>
          <Icon name="star" />
          <span>
            <span class="story-turn-name">{t.story.turningPoint} </span>
            <strong id="turning-point">
              {describeTurningPoint(view, moves[turningPoint.index] as Move, turningPoint)}
            </strong>
          </span>
        </button>
      )}
      <div class="story-board">
        <Board
          board={board}
          pieces={piecesOf(seats, { ...game, turn: move?.seat ?? game.turn })}
          beat={null}
          targets={move?.landed && move.die ? [{ square: move.landed, label: String(move.die), tone: "choice" }] : []}
          startLabel={t.game.startTray}
        />
      </div>
      <div class="story-time" dir="ltr">
        {story && <Chart seats={seats} chances={story.chances} roll={roll} turningRoll={turningRoll} onRoll={scrub} />}
        <input
          ref={slider}
          type="range"
          min={0}
          max={moves.length}
          value={roll}
          aria-label={t.story.replay}
          aria-valuetext={`${place}. ${words}`}
          aria-describedby={turningPoint ? "turning-point" : undefined}
          onInput={(event) => show(Number(event.currentTarget.value))}
        />
      </div>
      <div class="story-move with-ends" dir="ltr">
        <IconButton icon="back" look="plain" label={t.story.earlier} onClick={() => show(roll - 1)} />
        <p aria-live="polite" dir={document.dir === "rtl" ? "rtl" : "ltr"}>
          <span class="soft">{place}</span> {words}
        </p>
        <IconButton icon="forward" look="plain" label={t.story.later} onClick={() => show(roll + 1)} />
      </div>
      {story && (
        <Legend
          seats={seats}
          chances={(story.chances[roll] as number[]).map((chance) => formatChance(rules, chance))}
        />
      )}
      <div class="story-end stack">
        {caveat && <p class="soft">{caveat}</p>}
        <Button icon="chart" onClick={onFairness}>
          {t.menu.fairness}
        </Button>
      </div>
    </div>
  );
}

/** The story of the game that ended in `finished`, and from there the fairness of its dice. */
export function Story({ finished, onClose }: { finished: Snapshot; onClose(): void }): JSX.Element {
  const { view, moves } = finished;
  const story = useStory(finished);
  const [showsDice, setShowsDice] = useState(false);
  if (showsDice) return <Fairness view={view} moves={moves} onClose={onClose} />;
  return (
    <Dialog title={t.menu.story} wide onClose={onClose}>
      {typeof story === "number" ? (
        <label class="story-progress">
          {t.story.working}
          <progress value={story} />
        </label>
      ) : (
        <Replay view={view} moves={moves} story={story} onFairness={() => setShowsDice(true)} />
      )}
    </Dialog>
  );
}
