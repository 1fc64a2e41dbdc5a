import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { t } from "../../../i18n/i18n.ts";
import type { Frame } from "../playback/playback.ts";
import { describeTurn } from "./commentary.ts";

/** Tells a screen reader each turn once. The log tells it the moves, and the winner's message takes the focus. */
export function Announcer({ snapshot, frame }: { snapshot: Snapshot; frame: Frame }): JSX.Element {
  const { game, beat, counting } = frame;
  const text = counting ? t.game.tapSquare(counting.die) : describeTurn(snapshot, frame);
  const [said, say] = useState({ text: "", rollNo: -1 });
  // A live region is silent about what it holds when it first appears, so it starts empty.
  useEffect(() => {
    const isNews = game.rollNo !== said.rollNo || (!beat && text !== said.text);
    if (isNews) say({ text, rollNo: game.rollNo });
  }, [text, game.rollNo, !beat]);
  return (
    <p class="spoken" role="status">
      {game.winner === null && said.text && <span key={said}>{said.text}</span>}
    </p>
  );
}
