import type { JSX } from "preact";
import { allows } from "../../../../shared/room/policy.ts";
import { isUnderWay } from "../../../../shared/room/room.ts";
import type { Options } from "../../../../shared/room/settings.ts";
import type { IconName } from "../../../art/icon.tsx";
import { useBackend } from "../../../backend/backend.ts";
import { go, goInstead, HOME } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Fold } from "../../../ui/fold.tsx";
import { LanguageChoice } from "../../../ui/tools.tsx";
import { rememberOptions } from "../../choices/last-plan.ts";
import { DieChoice } from "../../choices/looks.tsx";
import { ClockChoice, PaceChoice, SharingOptions, VoiceSwitch } from "../../choices/options.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { isCounter } from "../playback/use-playback.ts";
import type { GameState } from "./use-game.ts";

const t = phrases("game");

type Item = [icon: IconName, label: string, run: () => unknown];

/** A switch for each person on this device, or for everyone on the host's. */
function CountingSwitches({ room: { snapshot, send, owns } }: { room: OpenRoom }): JSX.Element {
  const { view, me } = snapshot;
  return (
    <div>
      {view.seats.map(
        (player, seat) =>
          player.kind === "human" &&
          (owns || me.seats.includes(seat)) && (
            <Switch
              key={seat}
              icon="hand"
              on={isCounter(view, seat)}
              onChange={(counting) => send({ type: "adjust-seat", seat, options: { counting } })}
            >
              {t.menu.counting(nameOf(player))}
            </Switch>
          ),
      )}
    </div>
  );
}

export function Menu({ room, layout, open, openStory }: GameState): JSX.Element {
  const { code, snapshot, send, owns, leads } = room;
  const { view, me } = snapshot;
  const { gameId, rollNo, phase } = view;
  const { hasNetwork } = useBackend();
  const isDisplay = layout === "display";
  const mover = view.seats[view.turn];
  const mayPlayFor = leads && phase === "playing" && mover?.kind === "human" && !me.seats.includes(view.turn);
  const takesGuests = hasNetwork && allows(view, "sit");

  function adjust(options: Partial<Options>): void {
    rememberOptions(options);
    void send({ type: "adjust", options });
  }

  // With the two folds, a menu has at most eight entries, and so has each fold.
  const items: (Item | false)[] = [
    ["home", t.common.home, () => go(HOME)],
    isUnderWay(view) && allows(view, "reset") && ["plus", t.game.newGame, () => open("new-game")],
    ["help", t.rules.howToPlay, () => open("rules")],
    allows(view, "rename") && ["people", t.menu.players, () => open("players")],
    leads && phase === "playing" && ["pause", t.menu.pause, () => send({ type: "pause" })],
    leads && phase === "paused" && ["play", t.menu.resume, () => send({ type: "resume" })],
    leads && isUnderWay(view) && !view.lastRound && ["flag", t.game.lastRound, () => send({ type: "last-round" })],
  ];
  const rarer: (Item | false)[] = [
    mayPlayFor && ["die", t.together.playFor(nameOf(mover)), () => send({ type: "roll-for", gameId, rollNo })],
    takesGuests && ["qr", t.menu.invite, () => open("invite")],
    takesGuests &&
      !view.tv && [
        "tv",
        isDisplay ? t.menu.ordinaryScreen : t.menu.bigScreen,
        () => goInstead({ screen: "room", code, layout: isDisplay ? "player" : "display" }),
      ],
    ["list", t.game.log, () => open("moves")],
    openStory !== null && phase !== "over" && ["star", t.menu.lastStory, openStory],
    ["chart", t.menu.fairness, () => open("fairness")],
    ["keyboard", t.access.keys, () => open("keys")],
  ];
  const choose = (run: Item[2]) => (): void => {
    open(null);
    run();
  };
  const tiles = (shown: (Item | false)[]): JSX.Element => (
    <div class="tiles menu-items">
      {shown.map(
        (item) =>
          item && (
            <Button key={item[0]} icon={item[0]} onClick={choose(item[2])}>
              {item[1]}
            </Button>
          ),
      )}
    </div>
  );
  return (
    <Dialog title={t.game.menu} onClose={() => open(null)}>
      {leads && !owns && !view.tv && <p class="soft">{t.together.standingIn}</p>}
      {tiles(items)}
      <Fold icon="list" title={t.home.more}>
        {tiles(rarer)}
      </Fold>
      <Fold icon="settings" title={t.menu.settings}>
        <LanguageChoice />
        {owns && <PaceChoice pace={view.pace} onChange={adjust} />}
        <VoiceSwitch />
        {allows(view, "adjust-seat") && <CountingSwitches room={room} />}
        {(owns || (leads && view.tv)) && <ClockChoice timeLimit={view.timeLimit} onChange={adjust} />}
        {owns && <DieChoice dieStyle={view.dieStyle} onChange={adjust} />}
        {owns && hasNetwork && <SharingOptions {...view} onChange={adjust} />}
      </Fold>
    </Dialog>
  );
}
