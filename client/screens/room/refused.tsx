import type { JSX } from "preact";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { goInstead, HOME } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";

/** Why a room cannot be shown, and a way on. */
export function Refused({ code, reason, reopen }: { code: string; reason: Reason; reopen(): void }): JSX.Element {
  const { hasNetwork } = useBackend();
  const isMistyped = reason === "no-such-room" && hasNetwork;
  const isElsewhere = reason === "open-elsewhere";
  return (
    <Page title={hasNetwork ? t.common.room(code) : t.common.title}>
      <div class="card message stack stack-wide">
        <Face character="owl" mood={isElsewhere ? undefined : "sad"} />
        <p role="alert">
          <strong>{reason === "no-such-room" && !hasNetwork ? t.trouble.gone : t.reasons[reason]}</strong>
        </p>
        {isElsewhere && (
          <Button icon="play" look="main" focus onClick={reopen}>
            {t.trouble.playHere}
          </Button>
        )}
        {isMistyped && (
          <>
            <p>{t.lobby.tryAgain}</p>
            <CodeForm />
          </>
        )}
        <Button icon="home" look={isMistyped || isElsewhere ? "plain" : "main"} onClick={() => goInstead(HOME)}>
          {t.common.home}
        </Button>
      </div>
    </Page>
  );
}
