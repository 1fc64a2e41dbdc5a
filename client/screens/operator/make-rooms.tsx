import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_SEATS } from "../../../shared/game/game.ts";
import { useBackend } from "../../backend/backend.ts";
import { newSecret } from "../../browser/secrets.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { Estimate } from "../choices/estimate.tsx";
import { BoardChoice } from "../choices/looks.tsx";
import { PresetChoice } from "../choices/options.tsx";
import { firstSettings, roomRequestOf } from "../choices/plan.ts";
import { t } from "./phrases.ts";

const ROOMS = 8;

/** The rooms are unlisted, so that each pupil ends up in the room on their own table's card. */
export function MakeRooms({ onMade, onClose }: { onMade(): void; onClose(): void }): JSX.Element {
  const backend = useBackend();
  const [settings, setSettings] = useState(() => ({ ...firstSettings(backend), listed: false }));
  // With the same ids, a second tap or a retry makes only the rooms that are missing.
  const [requestIds] = useState(() => Array.from({ length: ROOMS }, newSecret));

  async function make(): Promise<void> {
    const request = { settings: roomRequestOf({ settings, seats: [] }).settings };
    const made = requestIds.map((requestId) =>
      valueOrToast(backend.request("operator:create", { ...request, requestId })),
    );
    if ((await Promise.all(made)).every(Boolean)) onMade();
  }

  return (
    <Dialog title={t.operator.make} wide onClose={onClose}>
      <p>{t.operator.makeHint}</p>
      <PresetChoice
        look="segments"
        quiet
        rules={settings.rules}
        onChange={(rules) => setSettings({ ...settings, rules })}
      />
      <BoardChoice board={settings.board} onChange={(board) => setSettings({ ...settings, board })} />
      <div class="tiles">
        <Estimate settings={settings} humans={MOST_SEATS} computers={0} />
        <Button icon="qr" look="main" onClick={make}>
          {t.operator.make}
        </Button>
      </div>
    </Dialog>
  );
}
