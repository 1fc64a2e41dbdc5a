import type { JSX } from "preact";
import { t } from "../../i18n/i18n.ts";
import { nameOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { OpenRoom } from "./use-room.ts";
import "./room.css";

interface ClaimToAnswerProps {
  text: string;
  onAnswer(type: "approve" | "deny"): void;
}

export function ClaimToAnswer({ text, onAnswer }: ClaimToAnswerProps): JSX.Element {
  return (
    <Notice icon="phone" text={text}>
      <div class="row">
        <Button icon="check" look="main" onClick={() => onAnswer("approve")}>
          {t.together.approve}
        </Button>
        <Button onClick={() => onAnswer("deny")}>{t.together.deny}</Button>
      </div>
    </Notice>
  );
}

/** A request to get a seat back on a new device: one for this device to answer, or its own. Null if there is none. */
export function pendingClaimNotice(room: OpenRoom): JSX.Element | null {
  const { view, me, presence } = room.snapshot;
  const toAnswer = presence.claims.find(({ seat }) => room.owns || (room.leads && !view.seats[seat]?.isHost));
  if (toAnswer) {
    const { id, seat } = toAnswer;
    const text = t.together.claim(nameOf(view.seats[seat]), id);
    return <ClaimToAnswer key={id} text={text} onAnswer={(type) => room.send({ type, claim: id })} />;
  }
  return me.claim === undefined ? null : <Notice icon="clock" text={t.together.claimSent(me.claim)} />;
}

/** A pending claim, or else "That's me" for each absent player. Null if neither applies. */
export function claimNotice(room: OpenRoom): JSX.Element | null {
  const { view, me, presence } = room.snapshot;
  const pending = pendingClaimNotice(room);
  if (pending) return pending;
  if (me.isHost || me.seats.length > 0 || presence.away.length === 0) return null;
  return (
    <Notice icon="moon" text={t.together.isThatYou}>
      <div class="claimable">
        {presence.away.map((seat) => {
          const name = nameOf(view.seats[seat]);
          const label = t.together.claimSeat(name);
          return (
            <button
              key={seat}
              type="button"
              class="button"
              aria-label={label}
              onClick={() => room.send({ type: "claim", seat })}
            >
              <Face character={view.seats[seat]?.character ?? "fox"} />
              <span class="one-line">{presence.away.length > 1 ? name : label}</span>
            </button>
          );
        })}
      </div>
    </Notice>
  );
}
