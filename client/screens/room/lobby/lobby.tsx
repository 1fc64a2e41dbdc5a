import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goInstead, type Layout } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Page } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { LAYOUTS } from "./layouts.tsx";
import { useLobby } from "./use-lobby.ts";
import "./lobby.css";

interface LobbyProps {
  room: OpenRoom;
  layout: Layout;
  onChange(): void;
}

/** The chosen layout, above Join or Start. */
export function Lobby({ room, layout, onChange }: LobbyProps): JSX.Element {
  const { code } = room;
  const state = useLobby(room, onChange);
  const { hasFreeSeat, isOutside, join } = state;
  const { Body, canJoin } = LAYOUTS[layout];
  const [asking, setAsking] = useState(false);
  const start = (): void => void room.send({ type: "start" });
  // Start appears where Join was, so a stand-in's double tap would shut the others out.
  const asksFirst = hasFreeSeat && !room.owns;

  const footer =
    canJoin && isOutside && hasFreeSeat ? (
      <Button key="join" icon="forward" look="main" focus onClick={join}>
        {t.lobby.join}
      </Button>
    ) : room.leads ? (
      <Button key="start" icon="play" look="main" onClick={asksFirst ? () => setAsking(true) : start}>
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
      pressed={layout === "display"}
      onClick={() => goInstead({ screen: "room", code, layout: layout === "display" ? "player" : "display" })}
    />
  );
  return (
    <Page title={t.common.room(code)} tools={tools} footer={footer}>
      <Body {...state} />
      {asking && asksFirst && (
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
