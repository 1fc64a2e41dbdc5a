import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_SEATS } from "../../../shared/game/game.ts";
import { PRESET_IDS, PRESETS, presetOf } from "../../../shared/game/rules.ts";
import { useBackend } from "../../backend/backend.ts";
import { newSecret } from "../../device/secrets.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { attempt } from "../../ui/toast.tsx";
import { t } from "../../words/words.ts";
import { Estimate } from "../setup/estimate.tsx";
import { BoardChoice } from "../setup/looks.tsx";
import { firstSettings, orderOf } from "../setup/plan.ts";
import "../setup/setup.css";

const ROOMS = 8;

/** The rooms are unlisted, so that each pupil ends up in the room on their own table's card. */
export function MakeRooms({ onMade, onClose }: { onMade(): void; onClose(): void }): JSX.Element {
  const backend = useBackend();
  const [settings, setSettings] = useState(() => ({ ...firstSettings(backend), listed: false }));
  // With the same ids, a second tap or a retry makes only the rooms that are missing.
  const [requestIds] = useState(() => Array.from({ length: ROOMS }, newSecret));

  async function make(): Promise<void> {
    const order = { settings: orderOf({ settings, seats: [] }).settings };
    const made = requestIds.map((requestId) => attempt(backend.request("operator:create", { ...order, requestId })));
    if ((await Promise.all(made)).every(Boolean)) onMade();
  }

  return (
    <Dialog title={t.operator.make} wide onClose={onClose}>
      <p>{t.operator.makeHint}</p>
      <Choice
        label={t.setup.rules}
        quiet
        look="segments"
        options={PRESET_IDS}
        value={presetOf(settings.rules)}
        onChange={(id) => setSettings({ ...settings, rules: PRESETS[id] })}
      >
        {(id) => t.setup.presets[id]}
      </Choice>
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
