import type { JSX } from "preact";
import { tumbleMs } from "../../../../shared/game/beats.ts";
import { play } from "../../../../shared/game/game.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { Die } from "../../../art/die.tsx";
import { useValue } from "../../../browser/observable.ts";
import { t } from "../../../i18n/i18n.ts";
import { describeOutcome } from "../../../i18n/sentences.ts";
import type { Frame } from "../playback/playback.ts";
import { describeTurn, useCaption } from "./commentary.ts";
import type { Counting } from "./counting.ts";
import type { Turn } from "./turn.ts";
import "./dice-button.css";

interface DiceButtonProps {
  snapshot: Snapshot;
  frame: Frame;
  turn: Turn;
  count: Counting | null;
}

/** The one big control: Roll, or the two dice to pick from, or the die that a child is counting out. */
export function DiceButton({ snapshot, frame, turn, count }: DiceButtonProps): JSX.Element {
  const { view } = snapshot;
  const { game, beat, face } = frame;
  const rolling = useValue(turn.rolling);
  const canRoll = turn.canRoll && !rolling;
  const caption = useCaption(snapshot, frame);

  if (game.dice) {
    return (
      <fieldset class="picks">
        <legend aria-hidden="true">{describeTurn(snapshot, frame)}</legend>
        {([0, 1] as const).map((index) => {
          const die = game.dice?.[index] ?? 1;
          const outcome = describeOutcome(view, game, game.turn, die);
          const bump = play(view.board, view.rules, game, die).move.bumped && t.game.moments.bump;
          return (
            <button
              key={index}
              type="button"
              class="dice-button"
              aria-label={`${t.access.withDie(die, outcome)} ${bump ?? ""}`.trim()}
              aria-disabled={!turn.canPick}
              data-focus={index === 0 || undefined}
              onClick={() => turn.pick(index)}
            >
              <span class="dice-button-die">
                <Die look={view.dieStyle} face={die} />
              </span>
              {outcome}
              {bump && <span class="dice-button-bump">{bump}</span>}
              {turn.canPick && <kbd>{index + 1}</kbd>}
            </button>
          );
        })}
      </fieldset>
    );
  }

  const tumbling = beat?.kind === "tumble" ? beat.ms : rolling && !beat ? tumbleMs(view.pace) : 0;
  const isMoving = count || (beat && beat.kind !== "tumble");
  const other = snapshot.moves[frame.moves.length - (isMoving ? 0 : 1)]?.other ?? face;
  const prompt = count && (count.missed ? t.game.nearly : t.game.tapSquare(count.move.die));
  return (
    <button
      type="button"
      class={view.rules.pick ? "dice-button dice-button-pair" : "dice-button"}
      aria-disabled={!canRoll && !count}
      data-focus
      data-space
      data-once={!count || undefined}
      onClick={count?.step ?? turn.roll}
    >
      <span class="dice-button-die">
        <Die look={view.dieStyle} face={face} tumbling={tumbling} />
      </span>
      {view.rules.pick && (
        <span class={`dice-button-die ${other !== face && !tumbling && !canRoll ? "dice-button-unpicked" : ""}`}>
          <Die look={view.dieStyle} face={other} tumbling={tumbling} />
        </span>
      )}
      <span class="dice-button-words">
        <strong>{count ? t.game.count : t.game.roll}</strong>
        <span aria-hidden="true">
          {prompt ?? caption}
          {canRoll && <kbd>{t.access.space}</kbd>}
        </span>
      </span>
    </button>
  );
}
