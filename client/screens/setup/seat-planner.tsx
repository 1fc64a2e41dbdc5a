import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../shared/room/looks.ts";
import { Icon } from "../../art/icon.tsx";
import { useBackend } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { nameOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Switch } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Face } from "../../ui/face.tsx";
import { Fold } from "../../ui/fold.tsx";
import { showToast } from "../../ui/toast.tsx";
import { CharacterChoice, NameField } from "../choices/person.tsx";
import {
  charactersOf,
  type Plan,
  type PlannedSeat,
  type PlannedSettings,
  type PlanProps,
  withSeatCount,
  withSeats,
} from "../choices/plan.ts";
import { TopicChoice } from "../choices/question-choice.tsx";
import { sourceName } from "../choices/question-names.ts";

const KIND_ICONS = { human: "person", open: "phone", computer: "robot" } as const;

interface SeatRowProps {
  seat: PlannedSeat;
  number: number;
  character: Character;
  settings: PlannedSettings;
  onChange(seat: PlannedSeat): void;
  onChooseCharacter(): void;
}

/** What suits this one person, offered once the game has counting or questions at all. */
function SeatOptions({ seat, character, settings, onChange }: SeatRowProps): JSX.Element | null {
  if (seat.kind !== "human") return null;
  const { topic } = seat;
  const name = seat.name?.trim() || t.characters[character];
  const asked = topic ? sourceName(topic) : topic === null ? t.setup.noQuestions : t.setup.sameQuestions;
  return (
    <div class="seat-options">
      {settings.counting && (
        <Switch icon="hand" on={seat.counting ?? true} onChange={(counting) => onChange({ ...seat, counting })}>
          {t.setup.seatCounts(name)}
        </Switch>
      )}
      {settings.questions && (
        <Fold icon="question" title={asked}>
          <TopicChoice value={topic} onChange={(next) => onChange({ ...seat, topic: next })} />
        </Fold>
      )}
    </div>
  );
}

function SeatRow(props: SeatRowProps): JSX.Element {
  const { seat, number, character, settings, onChange, onChooseCharacter } = props;
  const { hasNetwork } = useBackend();
  const kinds = (["human", "open", "computer"] as const).filter((kind) =>
    kind === "open" ? hasNetwork : kind !== "human" || !settings.tv,
  );
  const isFree = seat.kind === "open" && !seat.guest;
  return (
    <li class="seat-row">
      <div class="seat-who with-start">
        {seat.kind === "human" ? (
          <>
            <button
              type="button"
              class="seat-character"
              aria-label={t.setup.changeCharacter(t.characters[character])}
              onClick={onChooseCharacter}
            >
              <Face character={character} />
              <Icon name="pencil" />
            </button>
            <NameField
              label={t.setup.nameOf(number)}
              name={seat.name}
              fallback={t.characters[character]}
              onChange={(name) => onChange({ ...seat, name })}
            />
          </>
        ) : (
          <>
            <span class={isFree ? "seat-free" : undefined}>
              <Face character={character} />
            </span>
            <strong class="seat-name">
              {isFree ? t.lobby.openSeat : nameOf(seat.guest) || t.characters[character]}
            </strong>
          </>
        )}
      </div>
      <Choice
        label={t.setup.seat(number)}
        quiet
        options={kinds}
        value={seat.kind}
        onChange={(kind) => onChange({ ...seat, kind, guest: undefined })}
      >
        {(kind) => (
          <>
            <Icon name={KIND_ICONS[kind]} />
            <small>{t.setup.kinds[kind]}</small>
          </>
        )}
      </Choice>
      <SeatOptions {...props} />
    </li>
  );
}

export function SeatPlanner({ plan, onChange }: PlanProps): JSX.Element {
  const { seats, settings } = plan;
  const [choosingFor, setChoosingFor] = useState<number | null>(null);
  const characters = charactersOf(seats);

  function propose(next: Plan): void {
    const noHuman = next.seats.every(({ kind }) => kind === "computer");
    if (noHuman) showToast(t.reasons["needs-a-human"]);
    onChange(noHuman ? { ...plan } : next);
  }
  const change = (index: number, seat: PlannedSeat): void =>
    propose(
      withSeats(
        plan,
        seats.map((old, at) => (at === index ? seat : old)),
      ),
    );

  const chooser = seats[choosingFor ?? -1];
  return (
    <section class="card stack">
      <div class="seat-count">
        <h2>{t.setup.players}</h2>
        <Choice
          label={t.setup.howMany}
          quiet
          options={[2, 3, 4]}
          value={seats.length}
          onChange={(count) => propose(withSeatCount(plan, count))}
        />
      </div>
      <ul class="stack">
        {seats.map((seat, index) => (
          <SeatRow
            key={index}
            seat={seat}
            number={index + 1}
            character={characters[index] ?? "robot"}
            settings={settings}
            onChange={(next) => change(index, next)}
            onChooseCharacter={() => setChoosingFor(index)}
          />
        ))}
      </ul>
      {choosingFor !== null && chooser?.kind === "human" && (
        <Dialog title={t.setup.character} onClose={() => setChoosingFor(null)}>
          <CharacterChoice
            character={characters[choosingFor]}
            taken={characters.filter(
              (_, index) => index !== choosingFor && (seats[index]?.kind === "human" || seats[index]?.guest),
            )}
            onChange={(character) => change(choosingFor, { ...chooser, character })}
          />
          <Button icon="check" look="main" onClick={() => setChoosingFor(null)}>
            {t.common.done}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
