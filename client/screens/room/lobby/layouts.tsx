import type { ComponentChildren, ComponentType, JSX } from "preact";
import { goInstead, HOME, type Layout } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { myself } from "../../../storage/preferences.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { CharacterChoice, NameField } from "../../choices/person.tsx";
import { claimNotice, pendingClaimNotice } from "../../common/claims.tsx";
import { SeatList } from "../seats/seat-list.tsx";
import { takenCharacters } from "../seats/seating.ts";
import { GameSummary } from "./game-summary.tsx";
import type { LobbyState } from "./use-lobby.ts";

// A phone that has just scanned the QR code has no use for one until it has joined.
const Invitation = onDemand(() => import("../../common/invitation.tsx").then((module) => module.Invitation));

function JoinForm({ room, person, setPerson, character, join }: LobbyState): JSX.Element {
  const taken = takenCharacters(room.snapshot.view);
  return (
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
  );
}

function SeatsAndGame({
  room,
  hasFreeSeat,
  openSetup,
  children,
}: LobbyState & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="stack stack-wide">
      <section class="card stack">
        <h2>{t.setup.players}</h2>
        <SeatList room={room} />
        {hasFreeSeat && <p class="soft">{t.lobby.openSeatsHint}</p>}
        {children}
      </section>
      <GameSummary room={room} onChange={openSetup} />
    </div>
  );
}

function PlayerLayout(state: LobbyState): JSX.Element {
  const { room, hasFreeSeat, isOutside, sit } = state;
  const { me } = room.snapshot;
  return (
    <>
      {claimNotice(room)}
      {isOutside && !hasFreeSeat && (
        <Notice icon="eye" text={`${t.reasons["room-full"]} ${t.lobby.full}`}>
          <Button icon="home" onClick={() => goInstead(HOME)}>
            {t.lobby.findAnother}
          </Button>
        </Notice>
      )}
      <div class="spread">
        {isOutside && hasFreeSeat ? (
          <JoinForm {...state} />
        ) : (
          <section class={`card stack ${me.isHost ? "" : "lobby-last"}`}>
            <h2>{t.invite.scan}</h2>
            <Invitation code={room.code} />
          </section>
        )}
        <SeatsAndGame {...state}>
          {hasFreeSeat && !isOutside && (
            <Button icon="plus" once onClick={() => sit(me.seats.length > 0 ? {} : myself.get())}>
              {me.seats.length > 0 ? t.lobby.addPlayer : t.lobby.takeSeat}
            </Button>
          )}
        </SeatsAndGame>
      </div>
    </>
  );
}

/** For a TV or a projector: it shows the way in, and is never offered a seat. */
function DisplayLayout(state: LobbyState): JSX.Element {
  return (
    <>
      {pendingClaimNotice(state.room)}
      <div class="spread lobby-big">
        <section class="card stack">
          <h2>{t.invite.scan}</h2>
          <Invitation code={state.room.code} brief />
        </section>
        <SeatsAndGame {...state} />
      </div>
    </>
  );
}

export const LAYOUTS: Record<Layout, { Body: ComponentType<LobbyState>; canJoin: boolean }> = {
  player: { Body: PlayerLayout, canJoin: true },
  display: { Body: DisplayLayout, canJoin: false },
};
