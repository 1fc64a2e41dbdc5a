import type { JSX } from "preact";
import type { Rules } from "../../../shared/game/rules.ts";
import type { View } from "../../../shared/room/view.ts";
import { RulePicture } from "../../art/rule-picture.tsx";
import { t } from "../../i18n/i18n.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import "./how-to-play.css";

const CardRules = onDemand(() => import("./card-rules.tsx").then((module) => module.CardRules));

type Pictured = keyof typeof t.rules.pictures;

export function rulesInForce(rules: Rules): Pictured[] {
  const all: (Pictured | false)[] = [
    rules.start !== "free" && (rules.start === "six" ? "sixToStart" : "oneOrSix"),
    rules.pick ? "pickADie" : "roll",
    "ladder",
    "snake",
    rules.sixRollsAgain && "sixAgain",
    rules.sixRollsAgain && rules.threeSixes && "threeSixes",
    rules.bump && "bump",
    rules.finish,
  ];
  return all.filter((rule) => rule !== false);
}

export function HowToPlay({ view, onClose }: { view: View; onClose(): void }): JSX.Element {
  const shown = rulesInForce(view.rules);
  return (
    <Dialog title={t.rules.howToPlay} wide onClose={onClose}>
      <ol class={`how-to-play ${shown.length > 6 || view.rules.cards ? "how-to-play-long" : ""}`}>
        {view.questions && (
          <li>
            <RulePicture rule="pickADie" />
            {t.setup.questionsHint}
          </li>
        )}
        {shown.map((rule) => (
          <li key={rule}>
            <RulePicture rule={rule} />
            {t.rules.pictures[rule]}
          </li>
        ))}
        {view.rules.cards && <CardRules />}
      </ol>
    </Dialog>
  );
}
