import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { describeOutcome } from "../../../i18n/sentences.ts";
import type { Frame } from "../playback/playback.ts";
import { describeCount, describeTurn } from "./captions.ts";

const t = phrases("game");

function describe(snapshot: Snapshot, frame: Frame): string {
  const { game, counting } = frame;
  if (counting) return describeCount(counting);
  const dice = snapshot.me.seats.includes(game.turn) ? (game.dice ?? []) : [];
  const choices = dice.map((die) => t.access.withDie(die, describeOutcome(snapshot.view, game, game.turn, die)));
  return [...choices, describeTurn(snapshot, frame)].join(" ");
}

/** Tells a screen reader each turn once. The log tells it the moves, and the ending tells it who won. */
export function Announcer({ snapshot, frame }: { snapshot: Snapshot; frame: Frame }): JSX.Element {
  const { game, beat } = frame;
  const text = describe(snapshot, frame);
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
