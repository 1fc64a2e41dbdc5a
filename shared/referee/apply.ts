import type { Command } from "../room/commands.ts";
import { type Actor, hasRole, PERMISSIONS } from "../room/permissions.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Outcome, Situation } from "./actions/context.ts";
import { answerClaim, claim, offer, take } from "./actions/handover.ts";
import { adjust, changePhase, goOn, rematch, reset, start } from "./actions/phases.ts";
import { configure, leave, remove, rename, sit } from "./actions/seating.ts";
import { pick, roll, rollFor } from "./actions/turns.ts";

/** What a command would change, or why it may not. Nothing changes here: the Referee saves the outcome first. */
export function apply(situation: Situation, actor: Actor, command: Command): Result<Outcome> {
  const { roles, otherwise } = PERMISSIONS[command.type];
  if (!roles.some((role) => hasRole(situation.room, situation.attendance, actor, role))) return refuse(otherwise);

  switch (command.type) {
    case "roll":
      return roll(situation, actor, command);
    case "pick":
      return pick(situation, actor, command);
    case "roll-for":
      return rollFor(situation, command);
    case "sit":
      return sit(situation, actor, command);
    case "rename":
      return rename(situation, actor, command);
    case "leave":
      return leave(situation, actor, command);
    case "remove":
      return remove(situation, command);
    case "configure":
      return configure(situation, command);
    case "adjust":
      return adjust(situation, command);
    case "start":
      return start(situation);
    case "pause":
      return changePhase(situation, "paused");
    case "resume":
      return changePhase(situation, "playing");
    case "go-on":
      return goOn(situation);
    case "rematch":
      return rematch(situation);
    case "reset":
      return reset(situation);
    case "delete":
      return accept({ deleted: true });
    case "claim":
      return claim(situation, actor, command);
    case "approve":
    case "deny":
      return answerClaim(situation, actor, command);
    case "offer":
      return offer(situation, actor, command);
    case "take":
      return take(situation, actor, command);
  }
}
