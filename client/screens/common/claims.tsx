import type { JSX } from "preact";
import { allows } from "../../../shared/room/policy.ts";
import type { PresenceView, Snapshot, View } from "../../../shared/room/view.ts";
import { t } from "../../i18n/i18n.ts";
import { isolated, nameOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Name } from "../../ui/name.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { OpenRoom } from "./use-room.ts";
import "./claims.css";

interface ClaimToAnswerProps {
  text: string;
  onAnswer(type: "approve" | "deny"): unknown;
}

export function ClaimToAnswer({ text, onAnswer }: ClaimToAnswerProps): JSX.Element {
  return (
    <Notice icon="phone" text={text}>
      <div class="row">
        <Button icon="check" look="main" once onClick={() => onAnswer("approve")}>
          {t.together.approve}
        </Button>
        <Button once onClick={() => onAnswer("deny")}>
          {t.together.deny}
        </Button>
      </div>
    </Notice>
  );
}

/** What whoever answers a claim is asked. */
export function claimQuestion({ seats }: View, { id, seat, name }: PresenceView["claims"][number]): string {
  if (seats[seat]?.kind !== "open") return t.together.claim(nameOf(seats[seat]), id);
  return t.together.comeBack(name ? isolated(name) : t.together.someone, id);
}

/** The seats that this device may ask for: any that is away, and any that it once held. */
export function claimableSeats({ view, me, presence }: Snapshot): number[] {
  if (!allows(view, "claim")) return [];
  const seats = new Set([...presence.away, ...(me.formerSeats ?? [])]);
  return [...seats].filter((seat) => !me.seats.includes(seat)).sort();
}

/** Names whoever can answer this device's claim. A stand-in cannot answer their own, nor one for the host's seat. */
function whomToAsk({ view, me, presence }: Snapshot, id: number): string {
  const { standIn, away, claims } = presence;
  const isForHost = claims.some((claim) => claim.id === id && view.seats[claim.seat]?.isHost);
  if (standIn !== null && !me.seats.includes(standIn) && !isForHost && !me.removed) {
    return t.together.askPlayer(nameOf(view.seats[standIn]), id);
  }
  const isHostAway = away.some((seat) => view.seats[seat]?.isHost) || (standIn !== null && !view.tv);
  return isHostAway ? t.together.askOperator(id) : t.together.claimSent(id);
}

/** A request for a seat: one for this device to answer, or its own. Null if there is none. */
export function pendingClaimNotice({ snapshot, owns, leads, send }: OpenRoom): JSX.Element | null {
  const { view, me, presence } = snapshot;
  const toAnswer = presence.claims.find(
    ({ id, seat, name }) => id !== me.claim && (owns || (leads && !view.seats[seat]?.isHost && name === undefined)),
  );
  if (toAnswer) {
    const { id } = toAnswer;
    return (
      <ClaimToAnswer key={id} text={claimQuestion(view, toAnswer)} onAnswer={(type) => send({ type, claim: id })} />
    );
  }
  if (me.claim === undefined || owns) return null;
  return (
    <Notice key="waiting" icon="clock" text={whomToAsk(snapshot, me.claim)}>
      <Button onClick={() => send({ type: "withdraw" })}>{t.common.cancel}</Button>
    </Notice>
  );
}

/**
 * A pending claim, or else "That's me" for each seat that a newcomer may have come for. Null if neither applies.
 * A device that is already in the room finds the same button in the list of players.
 */
export function claimNotice(room: OpenRoom): JSX.Element | null {
  const { view, me } = room.snapshot;
  const pending = pendingClaimNotice(room);
  if (pending) return pending;
  const isInside = me.isHost || me.seats.length > 0;
  const seats = claimableSeats(room.snapshot).filter((seat) => !isInside || room.awayAtClaim.includes(seat));
  if (seats.length === 0) return null;
  const close = isInside ? () => room.send({ type: "withdraw" }) : undefined;
  return (
    <Notice key="offer" icon="moon" text={isInside ? t.together.anyoneElse : t.together.isThatYou} onClose={close}>
      <div class="claimable equal-columns">
        {seats.map((seat) => {
          const player = view.seats[seat];
          const label = t.together.claimSeat(nameOf(player));
          return (
            <button
              key={seat}
              type="button"
              class="button"
              aria-label={label}
              onClick={() => room.send({ type: "claim", seat })}
            >
              <Face character={player?.character ?? "fox"} />
              {seats.length > 1 ? <Name player={player} among={view.seats} /> : <span>{label}</span>}
            </button>
          );
        })}
      </div>
    </Notice>
  );
}
