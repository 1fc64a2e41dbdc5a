import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { allows, policyOf } from "../../../../shared/room/policy.ts";
import { MOST_ROLLS } from "../../../../shared/room/room.ts";
import { useBackend } from "../../../backend/backend.ts";
import { goInstead, HOME } from "../../../browser/navigation.ts";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf, namesOf } from "../../../i18n/names.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { claimNotice } from "../../common/claims.tsx";
import { DeviceNotices } from "../../common/device-notices.tsx";
import { useTimeLeft } from "./time-left.ts";
import type { GameState } from "./use-game.ts";

const t = phrases("game");

/** A turn timer is shown only for its last seconds, so that it does not hurry a child from the start. */
const SHOWN_SECONDS = 10;

/** Why the game is standing still, and what this device can do about it. */
function Wait({ room, turn: { isCaughtUp } }: GameState): JSX.Element | null {
  const { view, presence } = room.snapshot;
  const { gameId, rollNo, turn } = view;
  const seconds = useTimeLeft(presence.countdown, 1000);
  const name = nameOf(view.seats[turn]);
  const isAnyoneHere = view.seats.some(({ kind }, seat) => kind === "human" && !presence.away.includes(seat));
  const isAway = presence.away.includes(turn);

  if (rollNo >= MOST_ROLLS && view.winner === null) return <Notice icon="warning" text={t.game.tooLong} />;
  if (view.phase === "paused") {
    return (
      <Notice icon="pause" text={t.reasons.paused}>
        {room.leads && (
          <Button icon="play" look="main" onClick={() => room.send({ type: "resume" })}>
            {t.menu.resume}
          </Button>
        )}
      </Notice>
    );
  }
  if (presence.held && presence.away.length > 0) {
    return (
      <Notice icon="moon" text={t.together.waitingFor(namesOf(presence.away.map((seat) => view.seats[seat])))}>
        {room.leads && isAnyoneHere && <Button onClick={() => room.send({ type: "go-on" })}>{t.together.goOn}</Button>}
      </Notice>
    );
  }
  // The timer runs on while a child counts or a slow screen catches up, so its last seconds always show.
  const showsSeconds = seconds !== null && ((isAway && isCaughtUp) || seconds <= SHOWN_SECONDS);
  if (view.phase !== "playing" || !(showsSeconds || (isCaughtUp && isAway && !view.autoRoll))) return null;
  // The ticking number is kept from screen readers, which would say the whole notice every second.
  const text = (
    <>
      {t.together.waitingFor(name)} {showsSeconds && <span aria-hidden="true">{t.together.countdown(seconds)}</span>}
    </>
  );
  return (
    <Notice icon={isAway ? "moon" : "clock"} text={text}>
      {room.leads && isAway && (
        <Button onClick={() => room.send({ type: "roll-for", gameId, rollNo })}>{t.together.playFor(name)}</Button>
      )}
    </Notice>
  );
}

type NoticesProps = GameState & { claim: JSX.Element | null; children?: ComponentChildren };

export function Notices({ claim, children, ...state }: NoticesProps): JSX.Element {
  const { view, presence } = state.room.snapshot;
  // Without a connection, all else that this device knows may be out of date.
  if (useValue(useBackend().connection) === "offline") return <DeviceNotices />;
  return (
    <>
      <DeviceNotices />
      {presence.cannotSave && <Notice icon="warning" text={t.trouble.cannotSave} />}
      {claim}
      {(!claim || view.phase === "paused") && <Wait {...state} />}
      {children}
    </>
  );
}

/** Adds what a person with no seat needs: a way to claim one, or to find another game. */
export function PlayerNotices(state: GameState): JSX.Element {
  const { room } = state;
  const { view, me } = room.snapshot;
  const isWatching = me.seats.length === 0 && !room.owns && view.phase !== "over" && policyOf(view).standsAlone;
  const [dismissed, setDismissed] = useState(false);
  const claim = allows(view, "claim") ? claimNotice(room) : null;
  return (
    <Notices {...state} claim={claim}>
      {isWatching && (me.removed || !claim) && !dismissed && (
        <Notice icon="eye" text={me.removed ? t.lobby.removed : t.together.watching}>
          <div class="row">
            <Button onClick={() => goInstead(HOME)}>{t.lobby.findAnother}</Button>
            <IconButton icon="close" look="plain" label={t.common.close} onClick={() => setDismissed(true)} />
          </div>
        </Notice>
      )}
    </Notices>
  );
}
