import type { View } from "../../../shared/room/view.ts";
import { describeMove } from "../../i18n/sentences.ts";

type Party = typeof import("./party/party.ts");

let party: Party | undefined;

/** All that cards add to the game screen is fetched before a game that has them is shown, and for no other. */
export async function loadParty(): Promise<void> {
  party = await import("./party/party.ts");
}

export function partyOf({ rules }: Pick<View, "rules">): Party | undefined {
  return rules.cards ? party : undefined;
}

/** A line of the log, in a game with cards or without. */
export const logLine: typeof describeMove = (view, move, index) =>
  (partyOf(view)?.describeMove ?? describeMove)(view, move, index);
