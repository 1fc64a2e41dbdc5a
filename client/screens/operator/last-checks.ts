import type { ComponentProps } from "preact";
import type { RoomReport } from "../../../shared/protocol/messages.ts";
import type { Command } from "../../../shared/room/commands.ts";
import { t } from "../../i18n/i18n.ts";
import type { Confirm } from "../../ui/dialog.tsx";

/** What the operator is asked before something that cannot be undone. */
export type LastCheck = Omit<ComponentProps<typeof Confirm>, "onClose">;

type Send = (code: string, command: Command) => Promise<void>;

export function beforeDeleting(question: string, hint: string, onYes: () => void): LastCheck {
  return { question, hint, icon: "trash", yes: t.common.delete, onYes };
}

export function beforeDeletingRoom({ code }: RoomReport, send: Send): LastCheck {
  return beforeDeleting(t.operator.deleteRoom(code), t.home.deleteHint, () => send(code, { type: "delete" }));
}

export function beforeDeletingClass(rooms: RoomReport[], send: Send): LastCheck {
  return beforeDeleting(t.operator.deleteClass, t.operator.deleteClassHint, () => {
    for (const { code } of rooms) void send(code, { type: "delete" });
  });
}

export function beforeReopening({ code, view }: RoomReport, send: Send): LastCheck {
  async function onYes(): Promise<void> {
    await send(code, { type: "reset" });
    await send(code, { type: "configure", seats: view.seats.map(() => ({ kind: "open" })) });
  }
  return { question: t.operator.reopen(code), hint: t.operator.reopenHint, icon: "people", yes: t.game.newGame, onYes };
}
