import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { dialogOnDemand } from "../../ui/on-demand.tsx";
import type { OpenRoom } from "../common/use-room.ts";
import { isController } from "./seats/seating.ts";

const GameChoice = dialogOnDemand(() => import("./game-choice.tsx").then((module) => module.GameChoice));

export function choosesForTv({ snapshot, leads }: OpenRoom): boolean {
  return leads && isController(snapshot);
}

/** With this on the leading phone, nobody walks to the laptop between games. */
export function ChangeButton({ room }: { room: OpenRoom }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="settings" onClick={() => setOpen(true)}>
        {t.lobby.change}
      </Button>
      {isOpen && <GameChoice room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
