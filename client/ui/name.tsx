import type { JSX } from "preact";
import { bareNameOf, type Named, splitAtDifference } from "../i18n/names.ts";

/**
 * A player's name on one line, cut short where it does not fit. What it shares with another of `among` is cut first,
 * so that two long names with the same start still differ. A screen reader would hear two words, so it gets the whole.
 */
export function Name({ player, among }: { player: Named | undefined; among: readonly Named[] }): JSX.Element {
  const [shared, own] = splitAtDifference(bareNameOf(player), among.map(bareNameOf));
  return (
    <bdi class="name" translate={false} title={shared ? shared + own : undefined}>
      {shared && (
        <span class="name-shared" aria-hidden="true">
          {shared}
        </span>
      )}
      <span aria-hidden={shared !== ""}>{own}</span>
      {shared && <span class="spoken" data-name={shared + own} />}
    </bdi>
  );
}
