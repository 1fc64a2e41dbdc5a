import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FEWEST_SEATS } from "../../../../shared/game/game.ts";
import { closeOnBack, go, goInstead, HOME, type Layout } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { Page } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { DisplayLayout, PlayerLayout } from "./layouts.tsx";
import { type LobbyState, useLobby } from "./use-lobby.ts";
import "./lobby.css";

// A phone that is still joining is spared the scenery.
const Backdrop = onDemand(() => import("../../../board/backdrop.tsx").then((module) => module.Backdrop));

/** Join, Start, or who is being waited for. */
function NextStep({ state, layout, onStart }: { state: LobbyState; layout: Layout; onStart(): unknown }): JSX.Element {
  const { room, hasFreeSeat, isOutside, join } = state;
  const { view, me, presence } = room.snapshot;
  const starter = view.tv ? view.seats[presence.standIn ?? -1] : undefined;
  if (layout === "player" && isOutside && hasFreeSeat && me.claim === undefined) {
    return (
      <Button key="join" icon="forward" look="main" focus onClick={join}>
        {me.removed ? t.lobby.askToJoin : t.lobby.join}
      </Button>
    );
  }
  const isTv = layout === "display" && view.tv;
  if (isTv || !room.leads) {
    return (
      <p class="lobby-waiting" role="status">
        {starter ? t.lobby.starts(nameOf(starter)) : isTv ? t.lobby.firstPhone : t.lobby.waiting}
      </p>
    );
  }
  const hasCompany = view.seats.filter(({ kind }) => kind === "human").length >= FEWEST_SEATS;
  return (
    <div key="start" class="lobby-starts equal-columns">
      {hasFreeSeat && hasCompany && (
        <Button onClick={() => room.send({ type: "start", computers: false })}>{t.lobby.withoutComputers}</Button>
      )}
      <Button icon="play" look="main" onClick={onStart}>
        {t.setup.start}
      </Button>
    </div>
  );
}

/** A guest's Back asks before it gives up their seats. A reload or a closed tab keeps them. */
function Leaving({ room }: { room: OpenRoom }): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => (isAsking ? undefined : closeOnBack(() => setAsking(true))), [isAsking]);
  function leave(): void {
    void room.send({ type: "leave" });
    go(HOME);
  }
  if (!isAsking) return null;
  return (
    <Confirm
      question={t.menu.askLeave}
      hint={t.lobby.seatOpens}
      icon="leave"
      yes={t.lobby.leave}
      onYes={leave}
      onClose={() => setAsking(false)}
    />
  );
}

interface LobbyProps {
  room: OpenRoom;
  layout: Layout;
  onChange(): void;
}

/** The chosen layout, above the next step. */
export function Lobby({ room, layout, onChange }: LobbyProps): JSX.Element {
  const { code, snapshot } = room;
  const state = useLobby(room, layout, onChange);
  const [asking, setAsking] = useState(false);
  const isDisplay = layout === "display";
  const start = (): Promise<unknown> => room.send({ type: "start" });
  // Start appears where Join was, so a stand-in's double tap would shut the others out.
  const asksFirst = state.hasFreeSeat && room.leads && !room.owns;
  // The question lapses when the last seat is taken or the host comes back.
  useLayoutEffect(() => setAsking(false), [asksFirst]);

  const tools = !(snapshot.view.tv && snapshot.me.seats.length > 0 && !isDisplay) && (
    <IconButton
      icon="tv"
      label={t.menu.bigScreen}
      pressed={isDisplay}
      onClick={() => goInstead({ screen: "room", code, layout: isDisplay ? "player" : "display" })}
    />
  );
  const scenery = (isDisplay || !state.isOutside) && <Backdrop board={snapshot.view.board} />;
  const footer = <NextStep state={state} layout={layout} onStart={asksFirst ? () => setAsking(true) : start} />;
  return (
    <Page title={t.common.room(code)} tools={tools} footer={footer} scenery={scenery}>
      {isDisplay ? <DisplayLayout {...state} /> : <PlayerLayout {...state} />}
      {snapshot.me.seats.length > 0 && !snapshot.me.isHost && <Leaving key={layout} room={room} />}
      {asking && (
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
