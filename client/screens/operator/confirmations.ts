import type { ComponentProps } from "preact";
import type { RoomReport } from "../../../shared/protocol/messages.ts";
import type { Command } from "../../../shared/room/commands.ts";
import type { Confirm } from "../../ui/dialog.tsx";
import { t } from "./phrases.ts";

/** What the operator is asked before something that cannot be undone. */
export type Confirmation = Omit<ComponentProps<typeof Confirm>, "onClose">;

type Send = (code: string, command: Command) => Promise<void>;

export function confirmDelete(question: string, hint: string, onYes: () => void): Confirmation {
  return { question, hint, icon: "trash", yes: t.common.delete, onYes };
}

export function confirmDeleteRoom({ code }: RoomReport, send: Send): Confirmation {
  return confirmDelete(t.operator.deleteRoom(code), t.home.deleteHint, () => send(code, { type: "delete" }));
}

export function confirmDeleteClass(rooms: RoomReport[], send: Send): Confirmation {
  return confirmDelete(t.operator.deleteClass, t.operator.deleteClassHint, () => {
    for (const { code } of rooms) void send(code, { type: "delete" });
  });
}

export function confirmReopen({ code, view }: RoomReport, send: Send): Confirmation {
  async function onYes(): Promise<void> {
    await send(code, { type: "reset" });
    await send(code, { type: "configure", seats: view.seats.map(() => ({ kind: "open" })) });
  }
  return { question: t.operator.reopen(code), hint: t.operator.reopenHint, icon: "people", yes: t.game.newGame, onYes };
}
