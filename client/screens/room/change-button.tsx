import type { JSX } from "preact";
import { t } from "../../i18n/i18n.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { dialogOnDemand } from "../../ui/on-demand.tsx";
import type { OpenRoom } from "../common/use-room.ts";
import { isController } from "./seats/seating.ts";

const GameChoice = dialogOnDemand(() => import("./game-choice.tsx").then((module) => module.GameChoice));

export function choosesForTv({ snapshot, leads }: OpenRoom): boolean {
  return leads && isController(snapshot);
}

/** With this on the leading phone, nobody walks to the laptop between games. */
export function ChangeButton({ room }: { room: OpenRoom }): JSX.Element {
  return (
    <DialogButton icon="settings" label={t.lobby.change}>
      {(close) => <GameChoice room={room} onClose={close} />}
    </DialogButton>
  );
}
