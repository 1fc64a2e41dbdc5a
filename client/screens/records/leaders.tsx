import type { JSX } from "preact";
import type { Standing as PlayerStanding } from "../../../shared/records/records.ts";
import { Icon } from "../../art/icon.tsx";
import { Standing } from "../../art/standing.tsx";
import { Name } from "../../ui/name.tsx";

/** Those with the most wins, on steps. It repeats the top of the table, so screen readers skip it. */
export function Leaders({ people }: { people: PlayerStanding[] }): JSX.Element | null {
  const leaders = people.slice(0, 3).filter(({ wins }) => wins > 0);
  if (leaders.length === 0) return null;
  return (
    <div class="leaders" aria-hidden="true">
      {leaders.map((player) => (
        // Players with as many wins stand as high.
        <div key={player.key} class={`leader leader-${leaders.findIndex(({ wins }) => wins === player.wins) + 1}`}>
          <Standing character={player.character} mood="happy" />
          <div class="leader-step">
            <span class="leader-wins">
              <Icon name="trophy" />
              {player.wins}
            </span>
            <Name player={player} among={leaders} />
          </div>
        </div>
      ))}
    </div>
  );
}
