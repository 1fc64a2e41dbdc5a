import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { closeOnBack } from "../../browser/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { NetworkChoice, useServerAddress } from "../common/invitation.tsx";
import { Page } from "../common/page.tsx";
import { t } from "./phrases.ts";

/** One card for each table, eight to a sheet. */
export function Cards({ codes, onClose }: { codes: string[]; onClose(): void }): JSX.Element {
  const address = useServerAddress();
  useLayoutEffect(() => {
    const release = closeOnBack(onClose);
    document.documentElement.classList.add("prints-cards");
    return () => {
      release();
      document.documentElement.classList.remove("prints-cards");
    };
  }, []);
  const footer = (
    <Button icon="print" look="main" onClick={() => print()}>
      {t.operator.print}
    </Button>
  );
  return (
    <Page title={t.operator.cards} footer={footer}>
      <ul class="qr-cards">
        {codes.map((code, index) => (
          <li key={code} class="card">
            <QrCode address={`${address}/r/${code}`} />
            <div>
              <Face character={ANIMALS[index % ANIMALS.length] ?? "fox"} />
              <strong>{t.invite.scan}</strong>
              <h2>{code}</h2>
            </div>
            <p class="invitation-address">{`${address}/r/${code}`}</p>
          </li>
        ))}
      </ul>
      <div class="card stack qr-network">
        <NetworkChoice />
      </div>
    </Page>
  );
}
