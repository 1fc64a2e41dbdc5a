import { useEffect, useRef, useState } from "preact/hooks";
import { ANIMALS, type Animal } from "../../../../shared/room/looks.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import { useBackend } from "../../../backend/backend.ts";
import { playCue } from "../../../sound/sounds.ts";
import { myself } from "../../../storage/preferences.ts";
import { valueOrToast } from "../../../ui/toast.tsx";
import { type OpenRoom, useAudible } from "../../common/use-room.ts";
import { takenCharacters, takeSeat } from "../seats/seating.ts";

/** All that a layout needs to draw the lobby and to act in it. */
export interface LobbyState {
  room: OpenRoom;
  hasFreeSeat: boolean;
  /** Neither seated nor the host. */
  isOutside: boolean;
  /** What the join form holds. */
  person: Person;
  setPerson(person: Person): void;
  /** The person's character if it is free, or else the first that is. */
  character: Animal | undefined;
  join(event?: Event): void;
  sit(who: Person): Promise<void>;
  openSetup(): void;
}

function useArrivalCue(humans: number): void {
  const audible = useAudible();
  const before = useRef(humans);
  useEffect(() => {
    if (audible && humans > before.current) playCue("join");
    before.current = humans;
  }, [humans]);
}

export function useLobby(room: OpenRoom, openSetup: () => void): LobbyState {
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const backend = useBackend();
  const [person, setPerson] = useState(myself.get);
  const sitting = useRef(false);
  const hasFreeSeat = view.seats.some(({ kind }) => kind === "open");
  const isOutside = me.seats.length === 0 && !me.isHost;
  const taken = takenCharacters(view);
  const character = [person.character, ...ANIMALS].find((animal) => animal && !taken.includes(animal));
  useArrivalCue(view.seats.filter(({ kind }) => kind === "human").length);

  async function sit(who: Person): Promise<void> {
    if (sitting.current) return;
    sitting.current = true;
    await valueOrToast(takeSeat(backend, code, who, me.seats.length));
    sitting.current = false;
  }
  function join(event?: Event): void {
    event?.preventDefault();
    myself.set({ name: person.name, character });
    void sit(myself.get());
  }

  return { room, hasFreeSeat, isOutside, person, setPerson, character, join, sit, openSetup };
}
