import type { JSX } from "preact";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { CodeForm } from "../common/code-form.tsx";
import { Refused } from "../common/refused.tsx";

/** Why a room cannot be shown, and a way on. */
export function RoomRefused({ code, reason, reopen }: { code: string; reason: Reason; reopen(): void }): JSX.Element {
  const { hasNetwork } = useBackend();
  const title = hasNetwork ? t.common.room(code) : t.common.title;
  const why = t.reasons[reason];
  if (reason === "open-elsewhere") {
    return (
      <Refused title={title} why={why}>
        <Button icon="play" look="main" focus onClick={reopen}>
          {t.trouble.playHere}
        </Button>
      </Refused>
    );
  }
  if (reason !== "no-such-room") return <Refused title={title} why={why} isSad />;
  if (!hasNetwork) return <Refused title={title} why={t.trouble.gone} isSad />;
  return (
    <Refused title={title} why={why} isSad>
      <p>{t.lobby.tryAgain}</p>
      <CodeForm />
    </Refused>
  );
}
