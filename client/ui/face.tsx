import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Portrait } from "../art/portrait.tsx";

/** A portrait of the size that `--face` gives. It is drawn once, however often the screen around it changes. */
export function Face({ character, mood }: ComponentProps<typeof Portrait>): JSX.Element {
  return useMemo(
    () => (
      <span class="face">
        <Portrait character={character} mood={mood} />
      </span>
    ),
    [character, mood],
  );
}
