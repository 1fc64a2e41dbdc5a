import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Game, history, type Move } from "../../../../shared/game/game.ts";
import { storyOf, type TurningPoint } from "../../../../shared/odds/story.ts";
import type { View } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { Board } from "../../../board/board.tsx";
import { piecesOf } from "../../../board/piece.tsx";
import { nameOf, namesOf } from "../../../i18n/names.ts";
import { describeMove } from "../../../i18n/sentences.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { formatChance, oddsCaveat } from "../playback/chances.ts";
import { Chart, Legend } from "./chart.tsx";
import { t } from "./phrases.ts";
import "./story.css";

interface StoryProps {
  view: View;
  /** The game after `moves`. */
  finished: Game;
  moves: readonly Move[];
  onFairness(): void;
  onClose(): void;
}

function describeTurningPoint({ seats, rules }: View, move: Move, { before, after }: TurningPoint): string {
  const { seat, die, landed, to, bumped } = move;
  const change = [nameOf(seats[seat]), formatChance(rules, before), formatChance(rules, after)] as const;
  if (landed && to && to !== landed && !(bumped && to < landed && after > before)) {
    return (to > landed ? t.story.ladder : t.story.snake)(landed, ...change);
  }
  if (bumped) return t.story.bump(namesOf(bumped.map((other) => seats[other])), ...change);
  return t.story.roll(die, ...change);
}

/** A finished game, roll by roll. It opens at the turning point. */
export function Story({ view, finished, moves, onFairness, onClose }: StoryProps): JSX.Element {
  const { board, rules, seats } = view;
  const { chances, turningPoint } = useMemo(() => storyOf(board, rules, finished, moves), [moves.length]);
  const games = useMemo(() => history(rules, finished, moves), [moves.length]);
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
  const place = t.story.place(roll, moves.length);
  const words = move ? describeMove(view, move) : t.story.beginning;
  const caveat = oddsCaveat(rules);
  return (
    <Dialog title={t.menu.story} wide onClose={onClose}>
      <div class="story">
        {turningPoint && (
          <button type="button" class="story-turn" onClick={() => scrub(turningPoint.index + 1)}>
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
            targets={move?.landed ? [{ square: move.landed, label: String(move.die), tone: "choice" }] : []}
            startLabel={t.game.startTray}
          />
        </div>
        <div class="story-time" dir="ltr">
          <Chart seats={seats} chances={chances} roll={roll} turningRoll={turningRoll} onRoll={scrub} />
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
        <div class="story-move" dir="ltr">
          <IconButton icon="back" look="plain" label={t.story.earlier} onClick={() => show(roll - 1)} />
          <p aria-live="polite" dir={document.dir === "rtl" ? "rtl" : "ltr"}>
            <span class="soft">{place}</span> {words}
          </p>
          <IconButton icon="forward" look="plain" label={t.story.later} onClick={() => show(roll + 1)} />
        </div>
        <Legend seats={seats} chances={(chances[roll] as number[]).map((chance) => formatChance(rules, chance))} />
        <div class="story-end stack">
          {caveat && <p class="soft">{caveat}</p>}
          <Button icon="chart" onClick={onFairness}>
            {t.menu.fairness}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
