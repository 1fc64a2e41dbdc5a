import { useEffect, useRef, useState } from "preact/hooks";
import { ANIMALS, type Animal } from "../../../../shared/room/looks.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import { useBackend } from "../../../backend/backend.ts";
import { type Layout, putHomeBelow } from "../../../browser/navigation.ts";
import { playCue } from "../../../sound/sounds.ts";
import { myself } from "../../../storage/preferences.ts";
import { valueOrToast } from "../../../ui/toast.tsx";
import { useAudible } from "../../common/sound-button.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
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
  join(event?: Event): Promise<void>;
  sit(who: Person): Promise<void>;
  openSetup(): void;
}

function useArrivalCue(humans: number, isSpeaker: boolean): void {
  const audible = useAudible() && isSpeaker;
  const before = useRef(humans);
  useEffect(() => {
    if (audible && humans > before.current) playCue("join");
    before.current = humans;
  }, [humans]);
}

export function useLobby(room: OpenRoom, layout: Layout, openSetup: () => void): LobbyState {
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const backend = useBackend();
  const [person, setPerson] = useState(myself.get);
  const sitting = useRef(false);
  const freeSeat = view.seats.findIndex(({ kind }) => kind === "open");
  const hasFreeSeat = freeSeat >= 0;
  const isOutside = me.seats.length === 0 && !me.isHost;
  const taken = takenCharacters(view);
  const character = [person.character, ...ANIMALS].find((animal) => animal && !taken.includes(animal));
  // In a room with a TV, sound comes from it alone.
  useArrivalCue(view.seats.filter(({ kind }) => kind === "human").length, !view.tv || layout === "display");

  async function sit(who: Person): Promise<void> {
    if (sitting.current) return;
    sitting.current = true;
    putHomeBelow();
    // Whoever the host has removed must ask to come back.
    if (me.removed) await room.send({ type: "claim", seat: freeSeat, ...who });
    else await valueOrToast(takeSeat(backend, code, who, me.seats.length));
    sitting.current = false;
  }
  function join(event?: Event): Promise<void> {
    event?.preventDefault();
    myself.set({ name: person.name, character });
    return sit(myself.get());
  }

  return { room, hasFreeSeat, isOutside, person, setPerson, character, join, sit, openSetup };
}
