import type { JSX } from "preact";
import { tumbleMs } from "../../../../shared/game/beats.ts";
import { type Dice, play } from "../../../../shared/game/game.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { Die } from "../../../art/die.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { boardFor, describeOutcome } from "../../../i18n/sentences.ts";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import type { Frame } from "../playback/playback.ts";
import { describeTurn, useCaption } from "./captions.ts";
import type { GameState } from "./use-game.ts";
import "./dice-button.css";

const t = phrases("game");

function Picks({ room: { snapshot }, frame, turn, dice }: GameState & { dice: Dice }): JSX.Element {
  const { view } = snapshot;
  const { game } = frame;
  return (
    <fieldset class="picks" style={{ "--player": colourOf(view.seats[game.turn]?.character ?? "fox") }}>
      <legend aria-hidden="true">
        <Fitted text={describeTurn(snapshot, frame)} />
      </legend>
      {([0, 1] as const).map((index) => {
        const die = dice[index];
        const outcome = describeOutcome(view, game, game.turn, die);
        const bump = play(boardFor(view, game.turn), view.rules, game, die).move.bumped && t.game.moments.bump;
        return (
          <button
            key={index}
            type="button"
            class="dice-button with-start"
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

/** The faces to show: one, or two under Pick a die and after a right answer. */
function facesOf({ view, me, moves }: Snapshot, { game, beat, face, counting, moves: shown }: Frame): number[] {
  if (game.dice) return game.dice;
  const next = moves[shown.length];
  const other = (counting || (beat && beat.kind !== "tumble") ? next : shown[shown.length - 1])?.other ?? face;
  const isOwed = view.dice !== null || me.twoDice?.includes(game.turn) || shown[shown.length - 1]?.card === "two";
  const isEarned = next ? next.other !== undefined : isOwed;
  return view.rules.pick || isEarned ? [face, other] : [face];
}

/** The one big control: Roll, or the two dice to pick from, or the die that a child is counting out. */
export function DiceButton(props: GameState): JSX.Element {
  const { room, frame, turn, count } = props;
  const { view, me } = room.snapshot;
  const { game, beat } = frame;
  const rolling = useValue(turn.rolling);
  const canRoll = turn.canRoll && !rolling;
  const caption = useCaption(room.snapshot, frame);
  // Another player's dice stay on Roll, which keeps the focus.
  if (game.dice && me.seats.includes(game.turn)) return <Picks {...props} dice={game.dice} />;

  const mover = view.seats[game.turn];
  const character = mover?.character ?? "fox";
  const tumbling = beat?.kind === "tumble" ? beat.ms : rolling && !beat ? tumbleMs(view.pace) : 0;
  const faces = facesOf(room.snapshot, frame);
  const isPicked = !game.dice && !tumbling && !canRoll && !turn.owesAnswer;
  return (
    <button
      type="button"
      class={faces.length > 1 ? "dice-button with-start dice-button-pair" : "dice-button with-start"}
      style={{ "--player": colourOf(character) }}
      aria-disabled={!canRoll && !count}
      data-focus
      data-space
      data-once={!count || undefined}
      onClick={count?.step ?? turn.roll}
    >
      <span class="dice-button-dice">
        {faces.map((face, index) => (
          <span key={index} class={`dice-button-die ${isPicked && face !== faces[0] ? "dice-button-unpicked" : ""}`}>
            <Die look={view.dieStyle} face={face} tumbling={tumbling} />
          </span>
        ))}
      </span>
      <span class="dice-button-words column">
        <strong>
          {count ? t.game.count : t.game.roll}
          {canRoll && (
            <span aria-hidden="true">
              <kbd>{t.access.space}</kbd>
            </span>
          )}
        </strong>
        <span aria-hidden="true">
          <Fitted text={count?.caption ?? (turn.owesAnswer ? t.game.answerFirst(nameOf(mover)) : caption)} />
        </span>
      </span>
      <Face character={character} />
    </button>
  );
}
