import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Move } from "../../../../shared/game/game.ts";
import { FACES } from "../../../../shared/game/random.ts";
import { FEWEST_ROLLS_TO_TELL, faceCounts, fairness, type Fairness as Test } from "../../../../shared/odds/fairness.ts";
import type { SeatView, View } from "../../../../shared/room/view.ts";
import { Die } from "../../../art/die.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { percent } from "../../../i18n/sentences.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Face } from "../../../ui/face.tsx";
import { Fold } from "../../../ui/fold.tsx";
import { LongList } from "../../../ui/long-list.tsx";
import { Name } from "../../../ui/name.tsx";
import { logLine } from "../load-party.ts";
import "./fairness.css";

const t = phrases("review");

function Verdict({ test }: { test: Test }): JSX.Element {
  if (test.verdict === "too-few") return <p>{t.fairness.tooFew(FEWEST_ROLLS_TO_TELL)}</p>;
  // However unlikely a spread is, fair dice can give it, so it never reads 0%.
  const often = percent(Math.max(test.asUneven, Number.MIN_VALUE));
  return (
    <p>
      <strong>{t.fairness.verdicts[test.verdict]}</strong> {t.fairness.asUneven(often)}
    </p>
  );
}

interface RollsProps {
  view: View;
  player: SeatView;
  counts: number[];
  /** The count that fills a bar. It is the same for all players, so that their bars can be compared. */
  tallest: number;
}

function Rolls({ view, player, counts, tallest }: RollsProps): JSX.Element {
  const test = useMemo(() => fairness(counts), [...counts]);
  return (
    <section class="rolls well">
      <h3 class="rolls-player with-ends">
        <Face character={player.character} />
        <Name player={player} among={view.seats} /> <span class="soft">{t.fairness.rolls(test.rolls)}</span>
      </h3>
      <ol class="bars" dir="ltr" style={{ "--even": test.rolls / 6 / tallest, "--bar": colourOf(player.character) }}>
        {counts.map((count, index) => (
          <li key={index}>
            <span class="spoken">{t.fairness.times(index + 1, count)}</span>
            <strong aria-hidden="true">{count}</strong>
            <i style={{ "--share": count / tallest }} />
            <span class="face">
              <Die look={view.dieStyle} face={index + 1} />
            </span>
          </li>
        ))}
      </ol>
      <Verdict test={test} />
    </section>
  );
}

interface FairnessProps {
  view: View;
  moves: readonly Move[];
  onClose(): void;
}

/** `moves` are those that the screen has shown, so this gives nothing away. */
export function Fairness({ view, moves, onClose }: FairnessProps): JSX.Element {
  const contents = useMemo(() => {
    const counts = view.seats.map((_, seat) => faceCounts(moves, seat));
    const all = fairness(FACES.map((_, face) => counts.reduce((sum, each) => sum + (each[face] as number), 0)));
    const tallest = Math.max(4, ...counts.flat());
    return (
      <>
        <div class="tiles fairness-players">
          {view.seats.map((player, seat) => (
            <Rolls key={seat} view={view} player={player} counts={counts[seat] as number[]} tallest={tallest} />
          ))}
        </div>
        {all.verdict !== "too-few" && (
          <section class="rolls well">
            <h3>{t.fairness.together(all.rolls)}</h3>
            <Verdict test={all} />
          </section>
        )}
        <p class="soft">
          {t.fairness.smallSample} {(view.rules.pick || view.rules.cards) && t.fairness.bothDice}
        </p>
        <Fold icon="die" title={t.fairness.everyRoll}>
          <LongList
            tag="ol"
            class="every-roll"
            label={t.fairness.everyRoll}
            items={moves}
            keyOf={(move) => moves.indexOf(move)}
            step={200}
          >
            {(move, index) => (
              <li>
                {logLine(view, move, index)} {move.other && t.fairness.notPicked(move.other)}
              </li>
            )}
          </LongList>
        </Fold>
      </>
    );
  }, [moves, view.seats, view.dieStyle]);
  return (
    <Dialog title={t.menu.fairness} wide onClose={onClose}>
      {contents}
    </Dialog>
  );
}
