import type { Command } from "../room/commands.ts";
import { type Actor, hasRole, PERMISSIONS } from "../room/permissions.ts";
import { allows } from "../room/policy.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { answerClaim, claim, offer, take, withdraw } from "./actions/handover.ts";
import { adjust, callLastRound, changePhase, goOn, rematch, reset, start } from "./actions/phases.ts";
import { answer } from "./actions/questions.ts";
import { adjustSeat, configure, leave, remove, rename, sit } from "./actions/seating.ts";
import { pick, roll, rollFor } from "./actions/turns.ts";

/** What a command would change, or why it may not. Nothing changes here: the Referee saves the outcome first. */
export function apply(context: CommandContext, actor: Actor, command: Command): Result<Outcome> {
  const { roles, otherwise } = PERMISSIONS[command.type];
  if (!roles.some((role) => hasRole(context.room, context.presence, actor, role))) return refuse(otherwise);
  if (!allows(context.room, command.type)) return refuse("not-host");

  switch (command.type) {
    case "roll":
      return roll(context, actor, command);
    case "pick":
      return pick(context, actor, command);
    case "roll-for":
      return rollFor(context, command);
    case "answer":
      return answer(context, actor, command);
    case "sit":
      return sit(context, actor, command);
    case "rename":
      return rename(context, actor, command);
    case "leave":
      return leave(context, actor, command);
    case "remove":
      return remove(context, command);
    case "configure":
      return configure(context, command);
    case "adjust":
      return adjust(context, command);
    case "adjust-seat":
      return adjustSeat(context, actor, command);
    case "last-round":
      return callLastRound(context);
    case "start":
      return start(context);
    case "pause":
      return changePhase(context, "paused");
    case "resume":
      return changePhase(context, "playing");
    case "go-on":
      return goOn(context);
    case "rematch":
      return rematch(context, actor.device);
    case "reset":
      return reset(context, actor.device);
    case "delete":
      return accept({ deleted: true });
    case "claim":
      return claim(context, actor, command);
    case "withdraw":
      return withdraw(context, actor);
    case "approve":
    case "deny":
      return answerClaim(context, actor, command);
    case "offer":
      return offer(context, actor, command);
    case "take":
      return take(context, actor, command);
  }
}
