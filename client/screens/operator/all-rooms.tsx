import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ask, RequestName, RoomReport } from "../../../shared/protocol/messages.ts";
import type { Command } from "../../../shared/room/commands.ts";
import { useBackend, useServer } from "../../backend/backend.ts";
import { nameOf } from "../../i18n/names.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Face } from "../../ui/face.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { ClaimToAnswer } from "../common/claims.tsx";
import { Page } from "../common/page.tsx";
import { Cards } from "./cards.tsx";
import {
  type Confirmation,
  confirmDelete,
  confirmDeleteClass,
  confirmDeleteRoom,
  confirmReopen,
} from "./confirmations.ts";
import { MakeRooms } from "./make-rooms.tsx";
import { t } from "./phrases.ts";
import { useReports } from "./reports.ts";
import { RoomCard } from "./room-card.tsx";
import "./operator.css";

const PAGE_SIZE = 50;

function Rooms({ muted }: { muted: boolean }): JSX.Element {
  const backend = useBackend();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [reports, refresh] = useReports(limit);
  const [showing, show] = useState<"make" | "cards" | null>(null);
  const [confirmation, setConfirmation] = useState<Confirmation | null>(null);
  const rooms = reports ?? [];
  const classRooms = rooms.filter(({ isClassRoom }) => isClassRoom);
  const otherRooms = rooms.filter(({ isClassRoom }) => !isClassRoom);
  if (showing === "cards") return <Cards codes={classRooms.map(({ code }) => code)} onClose={() => show(null)} />;

  const request = <Name extends RequestName>(name: Name, payload: Ask<Name>): Promise<void> =>
    valueOrToast(backend.request(name, payload)).then(refresh);
  const send = (code: string, command: Command): Promise<void> => request("room:command", { code, command });
  const forgetAll = (): Promise<void> => request("operator:forget", { key: null });

  const section = (title: string, some: RoomReport[]): JSX.Element | false =>
    some.length > 0 && (
      <section class="stack">
        <h2>{title}</h2>
        <ul class="reports">
          {some.map((report) => (
            <RoomCard
              key={report.code}
              report={report}
              onReopen={() => setConfirmation(confirmReopen(report, send))}
              onDelete={() => setConfirmation(confirmDeleteRoom(report, send))}
            />
          ))}
        </ul>
      </section>
    );
  const claims = rooms.flatMap(({ code, view, presence }) =>
    (presence?.claims ?? []).map(({ id, seat }) => (
      <ClaimToAnswer
        key={`${code} ${id}`}
        text={t.operator.inRoom(code, t.together.claim(nameOf(view.seats[seat]), id))}
        onAnswer={(type) => send(code, { type, claim: id })}
      />
    )),
  );
  const mute = (
    <IconButton
      icon="mute"
      look={muted ? "main" : "glass"}
      label={t.operator.muteAll}
      pressed={muted}
      onClick={() => request("operator:mute", { muted: !muted })}
    />
  );
  return (
    <Page title={t.home.allRooms} tools={mute}>
      <div class="tiles">
        <Button icon="plus" look={classRooms.length > 0 ? "glass" : "main"} onClick={() => show("make")}>
          {t.operator.make}
        </Button>
        {classRooms.length > 0 && (
          <Button icon="print" look="glass" onClick={() => show("cards")}>
            {t.operator.cards}
          </Button>
        )}
        <Button icon="pause" look="glass" onClick={() => request("operator:pause", { paused: true })}>
          {t.operator.pauseAll}
        </Button>
        <Button icon="play" look="glass" onClick={() => request("operator:pause", { paused: false })}>
          {t.operator.resumeAll}
        </Button>
      </div>
      {claims.length > 0 && <div class="stack operator-claims">{claims}</div>}
      {reports?.length === 0 && (
        <div class="card message stack">
          <Face character="owl" />
          <p>{t.operator.none}</p>
        </div>
      )}
      {section(t.operator.classRooms, classRooms)}
      {section(t.operator.otherRooms, otherRooms)}
      <div class="operator-tidying">
        {rooms.length >= limit && (
          <Button icon="plus" look="glass" onClick={() => setLimit(limit + PAGE_SIZE)}>
            {t.records.more}
          </Button>
        )}
        {classRooms.length > 0 && (
          <Button icon="trash" look="glass" onClick={() => setConfirmation(confirmDeleteClass(classRooms, send))}>
            {t.operator.deleteClass}
          </Button>
        )}
        <Button
          icon="trash"
          look="glass"
          onClick={() => setConfirmation(confirmDelete(t.operator.forgetAll, t.records.forgetHint, forgetAll))}
        >
          {t.operator.forgetAll}
        </Button>
      </div>
      {showing === "make" && (
        <MakeRooms
          onMade={() => {
            refresh();
            show("cards");
          }}
          onClose={() => show(null)}
        />
      )}
      {confirmation && <Confirm {...confirmation} onClose={() => setConfirmation(null)} />}
    </Page>
  );
}

/** The operator's screen. */
export function AllRooms(): JSX.Element {
  const server = useServer();
  if (server?.isOperator) return <Rooms muted={server.muted} />;
  if (!server) return <Page title={t.common.loading} />;
  return (
    <Page title={t.home.allRooms}>
      <div class="card message stack">
        <Face character="owl" />
        <p role="alert">
          <strong>{t.reasons["not-operator"]}</strong>
        </p>
        <p>{t.operator.howToEnter}</p>
      </div>
    </Page>
  );
}
