import type { JSX } from "preact";
import type { RoomReport } from "../../../shared/protocol/messages.ts";
import { Icon, type IconName } from "../../art/icon.tsx";
import { go } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { IconButton } from "../../ui/button.tsx";
import { Face, Progress } from "../../ui/face.tsx";
import { Name } from "../../ui/name.tsx";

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
      <li class="report-free">
        <span class="face" />
        <span class="one-line">{t.lobby.openSeat}</span>
      </li>
    );
  }
  const square = view.squares[seat] ?? 0;
  return (
    <li>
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

export function RoomCard({ report, onDelete }: { report: RoomReport; onDelete(): void }): JSX.Element {
  const { code, view, presence } = report;
  const isEmpty = !presence && view.phase === "playing";
  return (
    <li class="card stack report" data-room={code}>
      <div class="report-top">
        <p class="report-code">{code}</p>
        <p class={`row report-phase report-${isEmpty ? "empty" : view.phase}`}>
          <Icon name={isEmpty ? "moon" : PHASE_ICONS[view.phase]} />
          {isEmpty ? t.operator.empty : t.operator.phases[view.phase]}
        </p>
      </div>
      <ul class="report-seats">
        {view.seats.map((_, seat) => (
          <SeatLine key={seat} report={report} seat={seat} />
        ))}
      </ul>
      <div class="report-actions">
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
