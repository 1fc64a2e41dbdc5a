import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ask, RequestName, RoomReport } from "../../../shared/protocol/messages.ts";
import type { Command } from "../../../shared/room/commands.ts";
import { Icon, type IconName } from "../../art/icon.tsx";
import { useAnswer, useBackend, useServer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, ConfirmButton } from "../../ui/dialog.tsx";
import { Face, Progress } from "../../ui/face.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Name } from "../../ui/name.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { ClaimToAnswer, claimQuestion } from "../common/claims.tsx";
import { LessonLink } from "../common/lesson-link.tsx";
import { Page } from "../common/page.tsx";
import { Refused } from "../common/refused.tsx";
import "./operator.css";

const t = phrases("operator");

const PHASE_ICONS: Record<RoomReport["view"]["phase"], IconName> = {
  lobby: "clock",
  playing: "die",
  paused: "pause",
  over: "trophy",
};

function SeatLine({ report: { view, presence }, seat }: { report: RoomReport; seat: number }): JSX.Element {
  const player = view.seats[seat];
  if (!player || player.kind === "open") {
    return (
      <li class="row report-free">
        <span class="face" />
        <span class="one-line">{t.lobby.openSeat}</span>
      </li>
    );
  }
  const square = view.squares[seat] ?? 0;
  return (
    <li class="row">
      <Face character={player.character} mood={view.winner === seat ? "happy" : undefined} />
      <span class="row">
        <strong>
          <Name player={player} among={view.seats} />
        </strong>
        {presence?.away.includes(seat) && (
          <span title={t.together.away}>
            <Icon name="moon" />
            <span class="spoken">{t.together.away}</span>
          </span>
        )}
      </span>
      {view.phase !== "lobby" && (
        <>
          <Progress board={view.board} character={player.character} square={square} />
          <strong class="report-square">{square}</strong>
        </>
      )}
    </li>
  );
}

function RoomCard({ report, onDelete }: { report: RoomReport; onDelete(): void }): JSX.Element {
  const { code, view, presence } = report;
  const isEmpty = !presence && view.phase === "playing";
  return (
    <li class="card stack report card-small" data-room={code}>
      <div class="with-end">
        <p class="report-code room-code">{code}</p>
        <p class={`row report-phase pill report-${isEmpty ? "empty" : view.phase}`}>
          <Icon name={isEmpty ? "moon" : PHASE_ICONS[view.phase]} />
          {isEmpty ? t.operator.empty : t.operator.phases[view.phase]}
        </p>
      </div>
      <ul class="report-seats">
        {view.seats.map((_, seat) => (
          <SeatLine key={seat} report={report} seat={seat} />
        ))}
      </ul>
      <div class="report-actions row">
        <span class="soft">{boardName(view.board)}</span>
        <IconButton
          icon="tv"
          look="plain"
          label={t.operator.show(code)}
          onClick={() => go({ screen: "room", code, layout: "display" })}
        />
        <IconButton icon="trash" look="plain" label={t.operator.deleteRoom(code)} onClick={onDelete} />
      </div>
    </li>
  );
}

const POLL_MS = 1000;
const PAGE_SIZE = 50;

/** The server's order changes with every roll, and a button must stay where the finger is going. */
function compareReports(one: RoomReport, other: RoomReport): number {
  const isIdle = ({ presence }: RoomReport): number => Number(!presence);
  return (
    isIdle(one) - isIdle(other) || (isIdle(one) ? other.updatedAt - one.updatedAt : one.code.localeCompare(other.code))
  );
}

function Rooms({ muted }: { muted: boolean }): JSX.Element {
  const backend = useBackend();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [refresh, setRefresh] = useState({});
  const answer = useAnswer("operator:rooms", { limit }, { refresh, everyMs: POLL_MS });
  const lessons = useAnswer("lesson:list", {}, { everyMs: 10 * POLL_MS });
  const running = lessons?.ok ? lessons.value.filter(({ phase }) => phase !== "over") : [];
  const [deleting, setDeleting] = useState<string | null>(null);
  const rooms = answer?.ok ? [...answer.value].sort(compareReports) : [];

  const request = <Name extends RequestName>(name: Name, payload: Ask<Name>): Promise<void> =>
    valueOrToast(backend.request(name, payload)).then(() => setRefresh({}));
  const send = (code: string, command: Command): Promise<void> => request("room:command", { code, command });
  const forgetAll = (): Promise<void> => request("operator:forget", { key: null });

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
      {running.map(({ code }) => (
        <LessonLink key={code} code={code} />
      ))}
      {answer?.ok && lessons && rooms.length + running.length === 0 && (
        <div class="card message stack">
          <Face character="owl" />
          <p>{t.operator.none}</p>
        </div>
      )}
      {rooms.length > 0 && (
        <LongList class="cards" items={rooms} keyOf={({ code }) => code}>
          {(report) => <RoomCard report={report} onDelete={() => setDeleting(report.code)} />}
        </LongList>
      )}
      <div class="buttons">
        {rooms.length >= limit && (
          <Button icon="plus" look="glass" onClick={() => setLimit(limit + PAGE_SIZE)}>
            {t.records.more}
          </Button>
        )}
        <ConfirmButton
          label={t.operator.forgetAll}
          question={t.operator.forgetAll}
          hint={t.records.forgetHint}
          onYes={forgetAll}
        />
      </div>
      {deleting && (
        <Confirm
          question={t.operator.deleteRoom(deleting)}
          hint={t.home.deleteHint}
          onYes={() => send(deleting, { type: "delete" })}
          onClose={() => setDeleting(null)}
        />
      )}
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
