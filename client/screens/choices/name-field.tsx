import type { JSX } from "preact";
import { LONGEST_NAME } from "../../../shared/room/names.ts";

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
      class="field"
      dir={name ? "auto" : undefined}
      aria-label={label}
      placeholder={fallback}
      value={name}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
