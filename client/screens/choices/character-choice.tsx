import type { JSX } from "preact";
import { ANIMALS, type Animal, type Character } from "../../../shared/room/looks.ts";
import { t } from "../../i18n/i18n.ts";
import { Choice } from "../../ui/choice.tsx";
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
