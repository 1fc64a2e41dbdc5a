import type { JSX } from "preact";
import { ANIMALS, type Animal, type Character } from "../../../shared/room/looks.ts";
import { LONGEST_NAME } from "../../../shared/room/names.ts";
import { t } from "../../i18n/i18n.ts";
import { Choice, textField } from "../../ui/choice.tsx";
import { Face } from "../../ui/face.tsx";
import "./choices.css";

interface CharacterChoiceProps {
  character: Character | undefined;
  /** Other players' characters. */
  taken: readonly Character[];
  onChange(character: Animal): void;
}

export function CharacterChoice({ character, taken, onChange }: CharacterChoiceProps): JSX.Element {
  const free = ANIMALS.filter((animal) => !taken.includes(animal));
  return (
    <div class="characters">
      <Choice
        label={t.setup.character}
        quiet
        look="pictures"
        options={free}
        value={character as Animal}
        onChange={onChange}
      >
        {(animal) => (
          <>
            <Face character={animal} mood={animal === character ? "happy" : undefined} />
            {t.characters[animal]}
          </>
        )}
      </Choice>
    </div>
  );
}

interface NameFieldProps {
  label: string;
  name: string | undefined;
  /** What the player is called if they type nothing. */
  fallback: string;
  onChange(name: string): void;
}

export function NameField({ label, name = "", fallback, onChange }: NameFieldProps): JSX.Element {
  return (
    <input
      {...textField(name, onChange)}
      aria-label={label}
      placeholder={fallback}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      spellcheck={false}
    />
  );
}
