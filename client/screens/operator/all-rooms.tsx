import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ask, RequestName, RoomReport } from "../../../shared/protocol/messages.ts";
import type { Command } from "../../../shared/room/commands.ts";
import { useBackend, useServer } from "../../backend/backend.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Face } from "../../ui/face.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { ClaimToAnswer, claimQuestion } from "../common/claims.tsx";
import { Page } from "../common/page.tsx";
import { Refused } from "../common/refused.tsx";
import {
  type Confirmation,
  confirmDelete,
  confirmDeleteClass,
  confirmDeleteRoom,
  confirmReopen,
} from "./confirmations.ts";
import { t } from "./phrases.ts";
import { useReports } from "./reports.ts";
import { RoomCard } from "./room-card.tsx";
import "./operator.css";

const PAGE_SIZE = 50;

function Rooms({ muted }: { muted: boolean }): JSX.Element {
  const backend = useBackend();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [reports, refresh] = useReports(limit);
  const [confirmation, setConfirmation] = useState<Confirmation | null>(null);
  const rooms = reports ?? [];
  const classRooms = rooms.filter(({ isClassRoom }) => isClassRoom);
  const otherRooms = rooms.filter(({ isClassRoom }) => !isClassRoom);

  const request = <Name extends RequestName>(name: Name, payload: Ask<Name>): Promise<void> =>
    valueOrToast(backend.request(name, payload)).then(refresh);
  const send = (code: string, command: Command): Promise<void> => request("room:command", { code, command });
  const forgetAll = (): Promise<void> => request("operator:forget", { key: null });

  const section = (title: string, some: RoomReport[]): JSX.Element | false =>
    some.length > 0 && (
      <section class="stack">
        {classRooms.length > 0 && <h2>{title}</h2>}
        <LongList class="reports" items={some} keyOf={({ code }) => code}>
          {(report) => (
            <RoomCard
              report={report}
              onReopen={() => setConfirmation(confirmReopen(report, send))}
              onDelete={() => setConfirmation(confirmDeleteRoom(report, send))}
            />
          )}
        </LongList>
      </section>
    );
  const claims = rooms.flatMap(({ code, view, presence }) =>
    (presence?.claims ?? []).map((claim) => (
      <ClaimToAnswer
        key={`${code} ${claim.id}`}
        text={t.operator.inRoom(code, claimQuestion(view, claim))}
        onAnswer={(type) => send(code, { type, claim: claim.id })}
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
    <Refused title={t.home.allRooms} why={t.reasons["not-operator"]}>
      <p>{t.operator.howToEnter}</p>
    </Refused>
  );
}
