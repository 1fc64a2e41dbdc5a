import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { foundDamage, setsNotKept, storageProblem } from "../../storage/storage.ts";
import { Notice } from "../../ui/notice.tsx";

/** What is wrong with this device's connection or storage. Every screen shows it. */
export function DeviceNotices(): JSX.Element {
  const connection = useValue(useBackend().connection);
  const storage = useValue(storageProblem);
  const damaged = useValue(foundDamage);
  const losesSets = useValue(setsNotKept) && !storage;
  const [seen, setSeen] = useState<string | null>(null);
  return (
    <>
      {connection === "offline" && <Notice icon="offline" text={t.trouble.offline} />}
      {storage && storage !== seen && (
        <Notice icon="warning" text={t.trouble[storage]} onClose={() => setSeen(storage)} />
      )}
      {losesSets && <Notice icon="warning" text={t.trouble.setsNotKept} onClose={() => setsNotKept.set(false)} />}
      {damaged && <Notice icon="warning" text={t.trouble.damaged} onClose={() => foundDamage.set(false)} />}
    </>
  );
}
