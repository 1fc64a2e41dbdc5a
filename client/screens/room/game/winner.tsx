import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Face } from "../../../ui/face.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import "./winner.css";

interface WinnerProps {
  room: OpenRoom;
  seat: number;
  onNewGame(): void;
  children?: ComponentChildren;
}

/** The focus goes to the message and not to a button, so that a last press of Space begins nothing. */
export function Winner({ room, seat, onNewGame, children }: WinnerProps): JSX.Element {
  const player = room.snapshot.view.seats[seat];
  return (
    <section class="winner paper" data-winner={seat}>
      <div class="winner-top">
        <Face character={player?.character ?? "fox"} mood="happy" />
        <h2 tabIndex={-1} data-focus>
          {t.game.wins(nameOf(player))}
        </h2>
        {children}
      </div>
      <div class="tiles">
        {room.leads ? (
          <Button icon="again" look="main" onClick={() => room.send({ type: "rematch" })}>
            {t.game.rematch}
          </Button>
        ) : (
          <p class="soft">{t.game.waitForHost}</p>
        )}
        <Button icon="plus" onClick={onNewGame}>
          {t.game.newGame}
        </Button>
      </div>
    </section>
  );
}
