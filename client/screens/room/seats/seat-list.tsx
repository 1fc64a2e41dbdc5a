import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FEWEST_SEATS } from "../../../../shared/game/game.ts";
import type { Standing } from "../../../../shared/records/records.ts";
import { Icon } from "../../../art/icon.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { useAnswer } from "../../../backend/backend.ts";
import { route } from "../../../browser/navigation.ts";
import { useValue } from "../../../browser/observable.ts";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Face } from "../../../ui/face.tsx";
import { Name } from "../../../ui/name.tsx";
import { dialogOnDemand } from "../../../ui/on-demand.tsx";
import { planOf, roomRequestOf } from "../../choices/plan.ts";
import { claimableSeats, pendingClaimNotice } from "../../common/claims.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import "./seat-list.css";

const SeatDialog = dialogOnDemand(() => import("./seat-dialog.tsx").then((module) => module.SeatDialog));

/** Each seat's line in the records. A win changes the seats, and so asks again. */
function useStandings({ code, snapshot }: OpenRoom): (Standing | null)[] {
  const answer = useAnswer("records:room", { code }, { refresh: JSON.stringify(snapshot.view.seats) });
  return answer?.ok ? answer.value : [];
}

/** Who is in the room, with a way to change each seat that this device may change. */
export function SeatList({ room }: { room: OpenRoom }): JSX.Element {
  const { view, me, presence } = room.snapshot;
  const standings = useStandings(room);
  const [opened, setOpened] = useState<{ seat: number } | null>(null);
  const mayChange = (seat: number): boolean =>
    view.seats[seat]?.kind === "human" && (me.seats.includes(seat) || room.owns);
  const hasLeft = opened !== null && !mayChange(opened.seat);
  // Or the dialog would come back for the next player in this seat.
  useLayoutEffect(() => void (hasLeft && setOpened(null)), [hasLeft]);

  // A newcomer is offered these seats in a notice, and a TV is nobody.
  const at = useValue(route);
  const isTv = "layout" in at && at.layout === "display";
  const isPlayer = me.seats.length > 0 || (me.isHost && !view.tv);
  const claimable = isPlayer && !isTv ? claimableSeats(room.snapshot) : [];
  const [taking, setTaking] = useState(-1);
  useLayoutEffect(() => setTaking(-1), [claimable.join()]);
  const claim = (seat: number): unknown => room.send({ type: "claim", seat });

  function drop(seat: number): void {
    const { seats } = roomRequestOf(planOf(view));
    void room.send({ type: "configure", seats: seats.filter((_, index) => index !== seat) });
  }

  return (
    <>
      <ul class="stack seat-list">
        {view.seats.map((player, seat) => {
          const isMine = me.seats.includes(seat);
          const isOpen = player.kind === "open";
          const standing = standings[seat];
          const notes = [
            isMine && t.lobby.you,
            player.isHost && !isMine && t.lobby.host,
            presence.away.includes(seat) && t.together.away,
            standing && t.records.score(standing.wins, standing.losses),
          ];
          return (
            <li
              key={`${seat} ${player.kind}`}
              class={`seat with-ends seat-is-${player.kind}`}
              style={{ "--colour": colourOf(player.character) }}
            >
              {isOpen ? (
                <span class="face">
                  <Icon name="phone" />
                </span>
              ) : (
                <Face character={player.character} />
              )}
              <span>
                <strong>{isOpen ? t.lobby.openSeat : <Name player={player} among={view.seats} />}</strong>
                <span class="soft">{notes.filter(Boolean).join(" · ")}</span>
              </span>
              <span class="row">
                {mayChange(seat) && (
                  <IconButton
                    icon="pencil"
                    look="plain"
                    label={t.lobby.edit(nameOf(player))}
                    onClick={() => setOpened({ seat })}
                  />
                )}
                {isOpen && room.owns && view.seats.length > FEWEST_SEATS && (
                  <IconButton icon="minus" look="plain" label={t.lobby.dropSeat} onClick={() => drop(seat)} />
                )}
              </span>
              {claimable.includes(seat) && (
                <button
                  type="button"
                  class="button seat-claim"
                  aria-label={t.together.claimSeat(nameOf(player))}
                  onClick={() => (room.owns ? setTaking(seat) : claim(seat))}
                >
                  {t.together.thatsMe}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {view.phase !== "lobby" && me.claim !== undefined && pendingClaimNotice(room)}
      {/* Nobody else approves an owner's claim. */}
      {claimable.includes(taking) && (
        <Confirm
          question={t.together.askTake(nameOf(view.seats[taking]))}
          hint={t.together.takeHint}
          icon="phone"
          yes={t.together.thatsMe}
          onYes={() => claim(taking)}
          onClose={() => setTaking(-1)}
        />
      )}
      {opened && !hasLeft && <SeatDialog key={opened} room={room} seat={opened.seat} onClose={() => setOpened(null)} />}
    </>
  );
}
