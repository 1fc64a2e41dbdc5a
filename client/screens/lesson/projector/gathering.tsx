import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../../shared/lesson/views.ts";
import { Scene } from "../../../art/scene.tsx";
import { go } from "../../../browser/navigation.ts";
import { useTimer } from "../../../browser/use-timer.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { bareNameOf } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { NetworkChoice, useServerAddress } from "../../common/invitation.tsx";
import { FittedList } from "./fitted-list.tsx";

const t = phrases("lesson", "teams");

const PATIENCE_MS = 30_000;

/** A school's network may let no device through, and the class is waiting. */
function NobodyYet(): JSX.Element {
  const [hasWaited, setWaited] = useState(false);
  useTimer(PATIENCE_MS, () => setWaited(true));
  return (
    <>
      <p aria-live="polite">{hasWaited ? t.teams.unreached : t.lesson.nobodyYet}</p>
      {hasWaited && (
        <Button icon="tv" onClick={() => go({ screen: "teams" })}>
          {t.teams.useOneScreen}
        </Button>
      )}
    </>
  );
}

/** The code, and the names as they arrive. */
export function Gathering({ lesson: { code, pupils } }: { lesson: Overview }): JSX.Element {
  const address = useServerAddress();
  return (
    <div class="gathering">
      <section class="card gathering-invitation middle">
        <h2>{t.lesson.scan}</h2>
        <QrCode address={`${address}/r/${code}`} />
        <p class="gathering-code room-code" translate={false}>
          <span class="spoken">{t.lesson.code} </span>
          {code}
        </p>
        <p class="soft">{t.lesson.orGoTo}</p>
        <p class="address">{address.replace("http://", "")}</p>
      </section>
      {pupils.length === 0 ? (
        <div class="gathering-nobody">
          <Scene name="lesson" />
          <NobodyYet />
          <div class="card stack gathering-network">
            <NetworkChoice />
          </div>
        </div>
      ) : (
        <div class="gathering-pupils">
          <h2 aria-live="polite">{t.lesson.pupils(pupils.length)}</h2>
          <FittedList label={t.lessonReport.pupils} count={pupils.length} ratio={0.34} widths={[6, 15]}>
            {pupils.map((pupil) => (
              <li key={pupil.id}>
                <div class="paper name-tag with-start" translate={false}>
                  <Face character={pupil.character} mood="happy" />
                  <Fitted text={bareNameOf(pupil)} />
                </div>
              </li>
            ))}
          </FittedList>
        </div>
      )}
    </div>
  );
}
