import type { ComponentChildren, JSX } from "preact";
import { presetOf } from "../../../../shared/game/rules.ts";
import type { Character } from "../../../../shared/room/looks.ts";
import { Icon } from "../../../art/icon.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { BoardPicture } from "../../../board/board-picture.tsx";
import { goInstead, HOME } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { boardName } from "../../../i18n/names.ts";
import { myself } from "../../../storage/preferences.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Face } from "../../../ui/face.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { dialogOnDemand, onDemand } from "../../../ui/on-demand.tsx";
import { Estimate } from "../../choices/estimate.tsx";
import { CharacterChoice, NameField } from "../../choices/person.tsx";
import { claimNotice, pendingClaimNotice } from "../../common/claims.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { ChangeButton, choosesForTv } from "../change-button.tsx";
import { SeatList } from "../seats/seat-list.tsx";
import { isController, takenCharacters } from "../seats/seating.ts";
import type { LobbyState } from "./use-lobby.ts";

const HowToPlay = dialogOnDemand(() => import("../../common/how-to-play.tsx").then((module) => module.HowToPlay));

/** What will be played: the board, the rules, and how long it should take. */
function GameSummary({ room, onChange }: { room: OpenRoom; onChange(): void }): JSX.Element {
  const { view, me } = room.snapshot;

  const preset = presetOf(view.rules);
  const humans = Math.max(1, view.seats.filter(({ kind }) => kind === "human").length);
  const extras = [
    ["trophy", view.match > 0 && t.setup.firstTo(view.match)],
    ["flag", view.timeLimit > 0 && t.setup.clockSet(Math.ceil(view.timeLimit / 60))],
    ["question", view.questions && t.setup.questions],
    ["hand", view.counting && t.setup.counts],
  ] as const;
  return (
    <section class="card lobby-game">
      <BoardPicture board={view.board} thumbnail />
      <div class="stack">
        <h2>{boardName(view.board)}</h2>
        <p class="row">
          <Icon name="die" />
          {preset ? t.setup.presets[preset] : t.rules.house}
        </p>
        {extras.map(
          ([icon, text]) =>
            text && (
              <p key={icon} class="row">
                <Icon name={icon} />
                {text}
              </p>
            ),
        )}
        <Estimate settings={view} humans={humans} computers={view.seats.length - humans} />
      </div>
      <div class="tiles">
        <DialogButton icon="help" label={t.rules.howToPlay}>
          {(close) => <HowToPlay view={view} onClose={close} />}
        </DialogButton>
        {choosesForTv(room) && <ChangeButton room={room} />}
        {me.isHost && (
          <Button icon="settings" onClick={onChange}>
            {t.lobby.change}
          </Button>
        )}
      </div>
    </section>
  );
}

// A phone that has just scanned the QR code has no use for one until it has joined.
const Invitation = onDemand(() => import("../../common/invitation.tsx").then((module) => module.Invitation));

/** This device's own character, large, on its colour. */
function Spotlight({ character }: { character: Character }): JSX.Element {
  return (
    <div class="lobby-spotlight middle" style={{ "--colour": colourOf(character) }}>
      <Face key={character} character={character} mood="happy" />
    </div>
  );
}

function JoinForm({ room, person, setPerson, character, join }: LobbyState): JSX.Element {
  const taken = takenCharacters(room.snapshot.view);
  return (
    <form class="card lobby-card flex-column lobby-join" onSubmit={join}>
      <h2>{t.setup.character}</h2>
      {character && <Spotlight character={character} />}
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

function InvitationCard({ code, brief }: { code: string; brief?: boolean }): JSX.Element {
  return (
    <section class="card lobby-card flex-column lobby-invitation">
      <h2>{t.invite.scan}</h2>
      <Invitation code={code} brief={brief} />
    </section>
  );
}

/** In a room with a TV, a phone needs no QR code of its own. */
function Welcome({ character }: { character: Character }): JSX.Element {
  return (
    <section class="card lobby-card flex-column lobby-welcome">
      <Spotlight character={character} />
      <h2>{t.lobby.youAreIn}</h2>
      <p>{t.lobby.lookAtTv}</p>
    </section>
  );
}

function SeatsAndGame(state: LobbyState & { children?: ComponentChildren }): JSX.Element {
  const { room, hasFreeSeat, openSetup, children } = state;
  return (
    <div class="lobby-side">
      <section class="card lobby-card flex-column">
        <h2>{t.setup.players}</h2>
        <SeatList room={room} />
        {hasFreeSeat && <p class="soft">{t.lobby.openSeatsHint}</p>}
        {children}
      </section>
      <GameSummary room={room} onChange={openSetup} />
    </div>
  );
}

export function PlayerLayout(state: LobbyState): JSX.Element {
  const { room, hasFreeSeat, isOutside, sit } = state;
  const { view, me } = room.snapshot;
  const mine = view.seats[me.seats[0] ?? -1];
  const canJoin = isOutside && hasFreeSeat;
  const isInviting = !canJoin && !isController(room.snapshot);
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
      <div class={`spread lobby fill ${isInviting && !me.isHost ? "lobby-guest" : ""}`}>
        {canJoin && <JoinForm {...state} />}
        {mine && isController(room.snapshot) && <Welcome character={mine.character} />}
        {isInviting && <InvitationCard code={room.code} />}
        <SeatsAndGame {...state}>
          {hasFreeSeat && !isOutside && (
            <Button icon="plus" once onClick={() => sit(mine ? {} : myself.get())}>
              {mine ? t.lobby.addPlayer : t.lobby.takeSeat}
            </Button>
          )}
        </SeatsAndGame>
      </div>
    </>
  );
}

/** For a TV or a projector: it shows the way in, and is never offered a seat. */
export function DisplayLayout(state: LobbyState): JSX.Element {
  const { room } = state;
  return (
    <>
      {pendingClaimNotice(room)}
      <div class="spread lobby lobby-big fill">
        <InvitationCard code={room.code} brief={!room.snapshot.me.isHost} />
        <SeatsAndGame {...state} />
      </div>
    </>
  );
}
