import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ANIMALS } from "../../../../shared/room/looks.ts";
import type { Person } from "../../../../shared/room/seats.ts";
import { useBackend } from "../../../backend/backend.ts";
import { goInstead, HOME } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { playCue } from "../../../sound/sounds.ts";
import { myself } from "../../../storage/preferences.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { valueOrToast } from "../../../ui/toast.tsx";
import { CharacterChoice } from "../../choices/character-choice.tsx";
import { NameField } from "../../choices/name-field.tsx";
import { useAudible } from "../../common/audible.ts";
import { claimNotice } from "../../common/claims.tsx";
import { Page } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { SeatList } from "../seats/seat-list.tsx";
import { takenCharacters, takeSeat } from "../seats/take-seat.ts";
import { GameSummary } from "./game-summary.tsx";
import "./lobby.css";

// A phone that has just scanned the QR code has no use for one until it has joined.
const Invitation = onDemand(() => import("../../common/invitation.tsx").then((module) => module.Invitation));

interface LobbyProps {
  room: OpenRoom;
  big: boolean;
  onChange(): void;
}

function useArrivalCue(humans: number): void {
  const audible = useAudible();
  const before = useRef(humans);
  useEffect(() => {
    if (audible && humans > before.current) playCue("join");
    before.current = humans;
  }, [humans]);
}

export function Lobby({ room, big, onChange }: LobbyProps): JSX.Element {
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const backend = useBackend();
  const [person, setPerson] = useState(myself.get);
  const [asking, setAsking] = useState(false);
  const sitting = useRef(false);
  const hasFreeSeat = view.seats.some(({ kind }) => kind === "open");
  const isOutside = me.seats.length === 0 && !me.isHost && !big;
  const isJoining = isOutside && hasFreeSeat;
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

  const start = (): void => void room.send({ type: "start" });
  // Start appears where Join was, so a stand-in's double tap would shut the others out.
  const isHasty = hasFreeSeat && !room.owns;

  const footer = isJoining ? (
    <Button key="join" icon="forward" look="main" focus onClick={join}>
      {t.lobby.join}
    </Button>
  ) : room.leads ? (
    <Button key="start" icon="play" look="main" onClick={isHasty ? () => setAsking(true) : start}>
      {t.setup.start}
    </Button>
  ) : (
    <p class="lobby-waiting" role="status">
      {t.lobby.waiting}
    </p>
  );
  const tools = (
    <IconButton
      icon="tv"
      label={t.menu.bigScreen}
      pressed={big}
      onClick={() => goInstead({ screen: "room", code, big: !big })}
    />
  );
  return (
    <Page title={t.common.room(code)} tools={tools} footer={footer}>
      {claimNotice(room, big)}
      {isOutside && !hasFreeSeat && (
        <Notice icon="eye" text={`${t.reasons["room-full"]} ${t.lobby.full}`}>
          <Button icon="home" onClick={() => goInstead(HOME)}>
            {t.lobby.findAnother}
          </Button>
        </Notice>
      )}
      <div class={`spread ${big ? "lobby-big" : ""}`}>
        {isJoining ? (
          <form class="card stack" onSubmit={join}>
            <h2>{t.setup.character}</h2>
            <CharacterChoice
              character={character}
              taken={taken}
              onChange={(next) => setPerson({ ...person, character: next })}
            />
            <NameField
              label={t.lobby.yourName}
              name={person.name}
              fallback={t.lobby.yourName}
              onChange={(name) => setPerson({ ...person, name })}
            />
          </form>
        ) : (
          <section class={`card stack ${me.isHost || big ? "" : "lobby-last"}`}>
            <h2>{t.invite.scan}</h2>
            <Invitation code={code} brief={big} />
          </section>
        )}
        <div class="stack stack-wide">
          <section class="card stack">
            <h2>{t.setup.players}</h2>
            <SeatList room={room} />
            {hasFreeSeat && <p class="soft">{t.lobby.openSeatsHint}</p>}
            {hasFreeSeat && !isJoining && !big && (
              <Button icon="plus" once onClick={() => sit(me.seats.length > 0 ? {} : myself.get())}>
                {me.seats.length > 0 ? t.lobby.addPlayer : t.lobby.takeSeat}
              </Button>
            )}
          </section>
          <GameSummary room={room} onChange={onChange} />
        </div>
      </div>
      {asking && isHasty && (
        <Dialog title={t.lobby.askStart} onClose={() => setAsking(false)}>
          <p>{t.lobby.openSeatsHint}</p>
          <div class="tiles">
            <Button icon="clock" onClick={() => setAsking(false)}>
              {t.lobby.keepWaiting}
            </Button>
            <Button icon="play" look="main" onClick={start}>
              {t.lobby.startAnyway}
            </Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
