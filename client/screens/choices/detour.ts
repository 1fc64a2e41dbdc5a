import type { Board } from "../../../shared/game/board.ts";
import { CLASSIC_RULES, type Rules } from "../../../shared/game/rules.ts";
import { addressOf, go, goBack, goInstead, route } from "../../browser/navigation.ts";
import { lastSettings } from "../../storage/preferences.ts";
import type { Plan } from "./plan.ts";

/** A set-up that was left for the editor, and waits for its player to come back. */
let waiting: { address: string; plan: Plan } | undefined;

/** From a set-up, give its plan. */
export function openEditor(plan?: Plan): void {
  waiting = plan && { address: addressOf(route.get()), plan };
  go({ screen: "boards" });
}

/** The plan that was left at this address, if one was. */
export function waitingPlan(): Plan | undefined {
  return waiting?.address === addressOf(route.get()) ? waiting.plan : undefined;
}

export function endDetour(): void {
  waiting = undefined;
}

export function waitingRules(): Rules {
  return waiting?.plan.settings.rules ?? CLASSIC_RULES;
}

/** Leaves the editor for the set-up that led to it, or else for a new one. */
export function setUpWith(board: Board): void {
  if (waiting) {
    waiting.plan = { ...waiting.plan, settings: { ...waiting.plan.settings, board } };
    goBack();
  } else {
    lastSettings.set({ ...lastSettings.get(), board });
    goInstead({ screen: "here" });
  }
}
