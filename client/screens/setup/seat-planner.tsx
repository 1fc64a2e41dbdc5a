import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../shared/room/looks.ts";
import { Icon } from "../../art/icon.tsx";
import { useBackend } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { nameOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Face } from "../../ui/face.tsx";
import { showToast } from "../../ui/toast.tsx";
import { CharacterChoice, NameField } from "../choices/person.tsx";
import { charactersOf, type PlannedSeat } from "../choices/plan.ts";

const KIND_ICONS = { human: "person", open: "phone", computer: "robot" } as const;

interface SeatRowProps {
  seat: PlannedSeat;
  number: number;
  character: Character;
  onChange(seat: PlannedSeat): void;
  onChooseCharacter(): void;
}

function SeatRow({ seat, number, character, onChange, onChooseCharacter }: SeatRowProps): JSX.Element {
  const kinds: PlannedSeat["kind"][] = useBackend().hasNetwork ? ["human", "open", "computer"] : ["human", "computer"];
  const isFree = seat.kind === "open" && !seat.guest;
  return (
    <li class="seat-row">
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
          <strong class="seat-name">{isFree ? t.lobby.openSeat : nameOf(seat.guest) || t.characters[character]}</strong>
        </>
      )}
      <Choice
        label={t.setup.seat(number)}
        quiet
        look="segments"
        options={kinds}
        value={seat.kind}
        onChange={(kind) => onChange({ ...seat, kind })}
      >
        {(kind) => (
          <span title={t.setup.kinds[kind]}>
            <Icon name={KIND_ICONS[kind]} />
            <span class="spoken">{t.setup.kinds[kind]}</span>
          </span>
        )}
      </Choice>
    </li>
  );
}

interface SeatPlannerProps {
  seats: PlannedSeat[];
  onChange(seats: PlannedSeat[]): void;
}

export function SeatPlanner({ seats, onChange }: SeatPlannerProps): JSX.Element {
  const [editedIndex, setEditedIndex] = useState<number | null>(null);
  const characters = charactersOf(seats);

  function plan(next: PlannedSeat[]): void {
    const noHuman = next.every(({ kind }) => kind === "computer");
    if (noHuman) showToast(t.reasons["needs-a-human"]);
    onChange(noHuman ? [...seats] : next);
  }
  function change(index: number, seat: PlannedSeat): void {
    plan(
      seats.map((old, at) => (at === index ? { ...seat, guest: seat.kind === "open" ? seat.guest : undefined } : old)),
    );
  }
  function resize(count: number): void {
    const added: PlannedSeat = { kind: seats[seats.length - 1]?.kind ?? "computer" };
    plan(Array.from({ length: count }, (_, index) => seats[index] ?? added));
  }

  const editedSeat = seats[editedIndex ?? -1];
  return (
    <section class="card stack">
      <div class="seat-count">
        <h2>{t.setup.players}</h2>
        <Choice
          label={t.setup.howMany}
          quiet
          look="segments"
          options={[2, 3, 4]}
          value={seats.length}
          onChange={resize}
        >
          {(count) => count}
        </Choice>
      </div>
      <ul class="stack">
        {seats.map((seat, index) => (
          <SeatRow
            key={index}
            seat={seat}
            number={index + 1}
            character={characters[index] ?? "robot"}
            onChange={(next) => change(index, next)}
            onChooseCharacter={() => setEditedIndex(index)}
          />
        ))}
      </ul>
      {editedIndex !== null && editedSeat?.kind === "human" && (
        <Dialog title={t.setup.character} onClose={() => setEditedIndex(null)}>
          <CharacterChoice
            character={characters[editedIndex]}
            taken={characters.filter(
              (_, index) => index !== editedIndex && (seats[index]?.kind === "human" || seats[index]?.guest),
            )}
            onChange={(character) => change(editedIndex, { ...editedSeat, character })}
          />
          <Button icon="check" look="main" onClick={() => setEditedIndex(null)}>
            {t.common.done}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
