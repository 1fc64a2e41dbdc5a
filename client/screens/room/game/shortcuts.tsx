import type { JSX } from "preact";
import type { Game } from "../../../../shared/game/game.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import type { IconName } from "../../../art/icon.tsx";
import { toggleFullScreen } from "../../../browser/full-screen.ts";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { describeAhead, describePlace } from "../../../i18n/sentences.ts";
import { letterKeys, showOdds, sound } from "../../../storage/preferences.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { hasChances } from "../playback/chances.ts";
import { isController } from "../seats/seating.ts";
import type { Panel } from "./panels.tsx";
import type { GameState } from "./use-game.ts";

const t = phrases("game");

/** Something that a letter key does. Screen readers keep letters for themselves, so each is a button too. */
export interface Shortcut {
  letter: string;
  icon: IconName;
  label: string;
  run(): void;
}

/** On a shared device, "I" is whoever of its players is next. */
export function ownSeat({ me }: Snapshot, game: Game): number {
  return me.seats.find((each) => each >= game.turn) ?? me.seats[0] ?? game.turn;
}

/** What a player who cannot see the board wants to know. */
export function statusShortcuts(snapshot: Snapshot, game: Game, open: (panel: Panel) => void): Shortcut[] {
  const { view } = snapshot;
  const seat = ownSeat(snapshot, game);
  const places = (): string[] => game.squares.map((square, each) => describePlace(view, each, square));
  return [
    { letter: "w", icon: "pin", label: t.access.whereAmI, run: () => showToast(places()[seat] ?? "") },
    { letter: "e", icon: "people", label: t.access.whereIsEveryone, run: () => showToast(places().join(" ")) },
    {
      letter: "a",
      icon: "forward",
      label: t.access.whatIsAhead,
      run: () => showToast(describeAhead(view, game, seat)),
    },
    { letter: "b", icon: "grid", label: t.access.table, run: () => open("table") },
  ];
}

export function allShortcuts(snapshot: Snapshot, game: Game, open: (panel: Panel) => void): Shortcut[] {
  const odds: Shortcut = { letter: "o", icon: "percent", label: t.game.odds, run: () => showOdds.set(!showOdds.get()) };
  const mute: Shortcut = { letter: "m", icon: "sound", label: t.common.sound, run: () => sound.set(!sound.get()) };
  const leavesToTv = isController(snapshot);
  return [
    ...statusShortcuts(snapshot, game, open),
    { letter: "h", icon: "help", label: t.rules.howToPlay, run: () => open("rules") },
    ...(!hasChances(snapshot.view) || leavesToTv ? [] : [odds]),
    ...(leavesToTv ? [] : [mute]),
    { letter: "f", icon: "fullscreen", label: t.common.fullScreen, run: toggleFullScreen },
    { letter: "?", icon: "keyboard", label: t.access.keys, run: () => open("keys") },
  ];
}

/** Out of sight until the Tab key or a screen reader gets there. */
export function StatusButtons({ shortcuts }: { shortcuts: Shortcut[] }): JSX.Element {
  return (
    <section class="status-buttons plate" aria-label={t.access.status}>
      {shortcuts.map(({ letter, icon, label, run }) => (
        <Button key={letter} icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
    </section>
  );
}

export function KeysDialog({ room, shortcuts, open }: GameState): JSX.Element {
  const { rules, questions } = room.snapshot.view;
  const keys = [
    [t.access.space, t.access.rollKey],
    ...(rules.pick || rules.cards || questions ? [["1 2", t.access.pickKeys]] : []),
    ...shortcuts.map(({ letter, label }) => [letter.toUpperCase(), label]),
  ];
  return (
    <Dialog title={t.access.keys} onClose={() => open(null)}>
      <dl class="keys">
        {keys.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
      <Switch icon="keyboard" on={useValue(letterKeys)} onChange={letterKeys.set}>
        {t.access.letterKeys}
      </Switch>
    </Dialog>
  );
}
