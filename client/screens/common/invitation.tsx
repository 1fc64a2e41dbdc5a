import type { JSX } from "preact";
import * as z from "zod/mini";
import type { ServerInfo } from "../../../shared/protocol/messages.ts";
import { useServer } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { preference } from "../../storage/preferences.ts";
import { Select } from "../../ui/choice.tsx";
import { Fitted } from "../../ui/fitted.tsx";
import { Fold } from "../../ui/fold.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import "./invitation.css";

/** By adapter, so that the choice outlives a change of address. */
const chosenAdapter = preference("adapter", z.string(), "");

/** Where other devices reach the server. This page's own address may be one that only this computer knows. */
export function useServerAddress(): string {
  const addresses = useServer()?.addresses ?? [];
  const adapter = useValue(chosenAdapter);
  return (addresses.find((each) => each.adapter === adapter) ?? addresses[0])?.url ?? location.origin;
}

function Help({ server, address }: { server: ServerInfo; address: string }): JSX.Element {
  const { platform, program = platform === "mac" ? "node" : "Node.js" } = server;
  const { port } = new URL(address);
  const firewall = `${t.invite.firewall[platform](program)} ${port ? t.invite.port(port) : ""}`;
  return (
    <Fold icon="offline" title={t.invite.unreached}>
      <ol class="tips">
        {[t.invite.sameWifi, firewall, t.invite.guestNetwork, t.invite.vpn].map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ol>
    </Fold>
  );
}

/** What to do when the address in the QR code does not work. */
export function NetworkChoice(): JSX.Element {
  const server = useServer();
  const address = useServerAddress();
  const addresses = server?.addresses ?? [];
  const options = addresses.map(({ adapter, url }) => [adapter, `${adapter}: ${url}`] as const);
  const shown = addresses.find(({ url }) => url === address)?.adapter ?? "";
  return (
    <>
      {addresses.length > 1 && (
        <Select label={t.invite.adapter} quiet options={options} value={shown} onChange={chosenAdapter.set} />
      )}
      {server && !server.reached && <Help server={server} address={address} />}
    </>
  );
}

/** The way into a room: a QR code, and the address for those who cannot scan. */
export function Invitation({ code, brief }: { code: string; brief?: boolean }): JSX.Element {
  const server = useServer();
  const address = useServerAddress();
  const host = address.replace(/:\d+$/, "");
  const link = `${address}/r/${code}`;
  return (
    <>
      <div class="invitation">
        <QrCode address={link} />
        <p class="invitation-code room-code" translate={false}>
          <span class="spoken">{t.home.code} </span>
          <Fitted text={code} />
        </p>
        <p class="invitation-address address">
          {host}
          <wbr />
          {address.slice(host.length)}
          <wbr />
          /r/{code}
        </p>
        {server?.localUrl && !brief && (
          <p class="soft">
            {t.invite.orType} <span class="invitation-address address">{server.localUrl}</span>
          </p>
        )}
      </div>
      {!brief && <NetworkChoice />}
    </>
  );
}
