import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Notice } from "../../ui/notice.tsx";
import { nameOf } from "../../words/names.ts";
import { t } from "../../words/words.ts";
import type { OpenRoom } from "./open-room.ts";

/** Both ends of getting a seat back on a new device: "That's me", and the host's yes or no. */
export function Claims({ room }: { room: OpenRoom }): JSX.Element {
  const { view, me, presence } = room.snapshot;
  const toAnswer = presence.claims.filter(
    ({ id, seat }) => id !== me.claim && (room.owns || (room.leads && !view.seats[seat]?.isHost)),
  );
  const mayClaim = me.seats.length === 0 && me.claim === undefined && !room.owns && presence.away.length > 0;
  return (
    <>
      {toAnswer.slice(0, 1).map(({ id, seat }) => (
        <Notice key={id} icon="phone" text={t.together.claim(nameOf(view.seats[seat]), id)}>
          <Button icon="check" look="main" onClick={() => room.send({ type: "approve", claim: id })}>
            {t.together.approve}
          </Button>
          <Button onClick={() => room.send({ type: "deny", claim: id })}>{t.together.deny}</Button>
        </Notice>
      ))}
      {me.claim !== undefined && <Notice icon="clock" text={t.together.claimSent(me.claim)} />}
      {mayClaim && (
        <Notice icon="moon" text={t.together.isThatYou}>
          {presence.away.map((seat) => (
            <button
              key={seat}
              type="button"
              class="button claim-button"
              onClick={() => room.send({ type: "claim", seat })}
            >
              <Face character={view.seats[seat]?.character ?? "fox"} />
              <span class="one-line">{t.together.claimSeat(nameOf(view.seats[seat]))}</span>
            </button>
          ))}
        </Notice>
      )}
    </>
  );
}
