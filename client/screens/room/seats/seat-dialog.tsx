import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Animal } from "../../../../shared/room/looks.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import { useBackend } from "../../../backend/backend.ts";
import { newSecret } from "../../../browser/secrets.ts";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { myself } from "../../../storage/preferences.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { CharacterChoice, NameField } from "../../choices/person.tsx";
import { useServerAddress } from "../../common/invitation.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { takenCharacters } from "./seating.ts";

interface SeatDialogProps {
  room: OpenRoom;
  seat: number;
  onClose(): void;
}

/** All that this device may do to one person's seat. */
export function SeatDialog({ room, seat, onClose }: SeatDialogProps): JSX.Element | null {
  const { view, me } = room.snapshot;
  const { hasNetwork } = useBackend();
  const address = useServerAddress();
  const player = view.seats[seat];
  const [person, setPerson] = useState<Person>({
    name: player?.named ? player.name : "",
    character: player?.character as Animal,
  });
  const [offered, setOffered] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const isMine = me.seats.includes(seat);
  const inLobby = view.phase === "lobby";
  const hasMoved = offered !== null && !isMine;
  useLayoutEffect(() => void (hasMoved && onClose()), [hasMoved]);
  if (!player || hasMoved) return null;

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await room.send({ type: "rename", seat, ...person }))) return;
    if (seat === me.seats[0]) myself.set(person);
    onClose();
  }
  async function offer(): Promise<void> {
    const key = newSecret();
    if (await room.send({ type: "offer", seat, key })) setOffered(key);
  }

  if (offered) {
    return (
      <Dialog title={t.together.moveSeat} onClose={onClose}>
        <p>{t.together.moveHint}</p>
        <QrCode address={`${address}/r/${room.code}#seat=${offered}`} />
      </Dialog>
    );
  }
  if (removing) {
    return (
      <Confirm
        question={t.lobby.askRemove(nameOf(player))}
        hint={inLobby ? t.lobby.seatOpens : t.lobby.removeHint}
        icon="leave"
        yes={t.lobby.remove}
        onYes={() => room.send({ type: "remove", seat })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={nameOf(player)} onClose={onClose}>
      {(inLobby || room.owns) && (
        <form class="stack" onSubmit={rename}>
          <CharacterChoice
            character={person.character}
            taken={takenCharacters(view, seat)}
            onChange={(character) => setPerson({ ...person, character })}
          />
          <NameField
            label={t.lobby.name}
            name={person.name}
            fallback={t.characters[person.character ?? player.character]}
            onChange={(name) => setPerson({ ...person, name })}
          />
          <Button icon="check" look="main">
            {t.common.done}
          </Button>
        </form>
      )}
      {isMine && hasNetwork && (
        <Button icon="qr" onClick={offer}>
          {t.together.moveSeat}
        </Button>
      )}
      {isMine && inLobby && (
        <Button icon="leave" onClick={() => room.send({ type: "leave", seat }).then(onClose)}>
          {t.lobby.leave}
        </Button>
      )}
      {room.owns && !(isMine && inLobby) && view.phase !== "over" && (
        <Button icon="leave" onClick={() => setRemoving(true)}>
          {t.lobby.remove}
        </Button>
      )}
    </Dialog>
  );
}
