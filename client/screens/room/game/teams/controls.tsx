import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SeatView } from "../../../../../shared/room/view.ts";
import { Icon } from "../../../../art/icon.tsx";
import { colourOf } from "../../../../art/portrait.tsx";
import { useClicker } from "../../../../browser/use-clicker.ts";
import { useListener } from "../../../../browser/use-listener.ts";
import { phrases } from "../../../../i18n/i18n.ts";
import { nameOf } from "../../../../i18n/names.ts";
import { Button } from "../../../../ui/button.tsx";
import { Face } from "../../../../ui/face.tsx";
import { Fitted } from "../../../../ui/fitted.tsx";
import type { OpenRoom } from "../../../common/use-room.ts";
import { scrollQuestion } from "./big-question.tsx";
import { buttonsIn, ClickerHint } from "./clicker.tsx";

const t = phrases("teams", "game");

const BUTTONS = ".quiz-buttons";

/** A negative place counts from the end. */
function focusButton(place: number): void {
  buttonsIn(BUTTONS)[0].slice(place)[0]?.focus();
}

/** On a clicker, Back steps through the buttons and Next presses one. Before Reveal, Next scrolls through a long question. */
export function AskingBar({ room, id }: { room: OpenRoom; id: string }): JSX.Element {
  const { lastRound } = room.snapshot.view;
  useLayoutEffect(() => focusButton(-1), [id, lastRound]);
  useClicker({
    next() {
      const [buttons, at] = buttonsIn(BUTTONS);
      if (at >= 0 && at < buttons.length - 1) buttons[at]?.click();
      else if (!scrollQuestion(1)) void room.send({ type: "reveal", id });
    },
    back: () => scrollQuestion(-1) || focusButton(buttonsIn(BUTTONS)[1] - 1),
  });
  return (
    <div class="quiz-bar plate centred-wrapping">
      <h2>{t.teams.everyoneAnswers}</h2>
      <div class="quiz-buttons tiles quiz-asking">
        {!lastRound && (
          <Button icon="flag" look="glass" onClick={() => room.send({ type: "last-round" })}>
            {t.game.lastRound}
          </Button>
        )}
        <Button icon="forward" look="glass" once onClick={() => room.send({ type: "skip", id })}>
          {t.teams.skip}
        </Button>
        <Button icon="eye" look="main" focus onClick={() => room.send({ type: "reveal", id })}>
          {t.teams.reveal}
        </Button>
      </div>
    </div>
  );
}

interface MarkingProps {
  seats: SeatView[];
  right: number[];
  onChange(right: number[]): void;
  onDone(): Promise<void>;
}

/** A clicker visits each team in turn: Next is right, and Back is not. From the last button, Back begins again. */
export function MarkingBar({ seats, right, onChange, onDone }: MarkingProps): JSX.Element {
  const set = (seat: number, isRight: boolean): void =>
    onChange([...right.filter((each) => each !== seat), ...(isRight ? [seat] : [])]);
  useLayoutEffect(() => focusButton(0), []);

  function press(isNext: boolean): void {
    const [buttons, at] = buttonsIn(BUTTONS);
    if (seats[at]) {
      set(at, isNext);
      focusButton(at + 1);
    } else if (isNext && at >= 0) buttons[at]?.click();
    else focusButton(isNext ? -1 : 0);
  }
  useClicker({ next: () => press(true), back: () => press(false) });

  /** After a tap or a digit the focus moves to the end, so that Next goes on and marks nobody else. */
  function toggle(seat: number, movesFocus: boolean): void {
    set(seat, !right.includes(seat));
    if (movesFocus) focusButton(-1);
  }
  useListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    const seat = Number(code.replace(/^Digit|^Numpad/, "")) - 1;
    if (seats[seat] && !(repeat || ctrlKey || metaKey || altKey)) toggle(seat, true);
  });

  return (
    <div class="quiz-bar plate centred-wrapping">
      <h2>{t.teams.whoWasRight}</h2>
      <ClickerHint back={t.teams.wrong} next={t.teams.right} />
      <div class="quiz-buttons tiles">
        {seats.map((team, seat) => (
          <button
            key={seat}
            type="button"
            class="button quiz-team"
            style={{ "--player": colourOf(team.character) }}
            aria-pressed={right.includes(seat)}
            data-once
            onClick={({ detail }) => toggle(seat, detail > 0)}
          >
            <Face character={team.character} mood={right.includes(seat) ? "happy" : undefined} />
            <Fitted text={nameOf(team)} />
            <span class="quiz-tick middle">{right.includes(seat) && <Icon name="check" />}</span>
          </button>
        ))}
        <Button icon="die" look="main" focus onClick={onDone}>
          {t.teams.toDice}
        </Button>
      </div>
    </div>
  );
}
