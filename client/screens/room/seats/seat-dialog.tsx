import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { OFFER_LIFE_MS } from "../../../../shared/referee/actions/handover.ts";
import type { CommandOf } from "../../../../shared/room/commands.ts";
import type { Animal } from "../../../../shared/room/looks.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import { useBackend } from "../../../backend/backend.ts";
import { newSecret } from "../../../browser/secrets.ts";
import { useTimer } from "../../../browser/use-timer.ts";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { myself } from "../../../storage/preferences.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { CharacterChoice, NameField } from "../../choices/person.tsx";
import { TopicChoice } from "../../choices/question-choice.tsx";
import { useServerAddress } from "../../common/invitation.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { takenCharacters } from "./seating.ts";

interface SeatDialogProps {
  room: OpenRoom;
  seat: number;
  onClose(): void;
}

/** A QR code that hands the seat over. `onEnd` is called when it would no longer work. */
function Offer({
  room,
  seat,
  secret,
  onEnd,
}: Omit<SeatDialogProps, "onClose"> & { secret: string; onEnd(): void }): JSX.Element {
  const address = useServerAddress();
  // A restart of the server forgets every offer.
  const isLive = room.snapshot.me.offers?.includes(seat) === true;
  useTimer(isLive ? OFFER_LIFE_MS : 0, onEnd, [isLive]);
  return (
    <>
      <p>{t.together.moveHint}</p>
      <QrCode address={`${address}/r/${room.code}#seat=${secret}`} />
    </>
  );
}

/** What suits this one player. Each choice takes effect at once. */
function SeatOptions({ room, seat }: Omit<SeatDialogProps, "onClose">): JSX.Element {
  const { view } = room.snapshot;
  const { counting = view.counting, topic } = view.seats[seat] ?? {};
  const adjust = (options: CommandOf<"adjust-seat">["options"]): void =>
    void room.send({ type: "adjust-seat", seat, options });
  return (
    <>
      <Switch icon="hand" on={counting} onChange={(on) => adjust({ counting: on })}>
        {t.lobby.counting}
      </Switch>
      {view.questions && (view.phase === "lobby" || room.owns) && (
        <TopicChoice value={topic} onChange={(next) => adjust({ topic: next === undefined ? "room" : next })} />
      )}
    </>
  );
}

/** All that this device may do to one person's seat. */
export function SeatDialog({ room, seat, onClose }: SeatDialogProps): JSX.Element | null {
  const { view, me } = room.snapshot;
  const { hasNetwork } = useBackend();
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
  function endOffer(): void {
    setOffered(null);
    showToast(t.reasons.expired);
  }

  if (offered) {
    return (
      <Dialog title={t.together.moveSeat} onClose={onClose}>
        <Offer room={room} seat={seat} secret={offered} onEnd={endOffer} />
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
      {inLobby || room.owns ? (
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
          <SeatOptions room={room} seat={seat} />
          <Button icon="check" look="main">
            {t.common.done}
          </Button>
        </form>
      ) : (
        <SeatOptions room={room} seat={seat} />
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
