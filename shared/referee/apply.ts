import type { Command } from "../room/commands.ts";
import { type Actor, hasRole, PERMISSIONS } from "../room/permissions.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { answerClaim, claim, offer, take } from "./actions/handover.ts";
import { adjust, changePhase, goOn, rematch, reset, start } from "./actions/phases.ts";
import { configure, leave, remove, rename, sit } from "./actions/seating.ts";
import { pick, roll, rollFor } from "./actions/turns.ts";

/** What a command would change, or why it may not. Nothing changes here: the Referee saves the outcome first. */
export function apply(context: CommandContext, actor: Actor, command: Command): Result<Outcome> {
  const { roles, otherwise } = PERMISSIONS[command.type];
  if (!roles.some((role) => hasRole(context.room, context.presence, actor, role))) return refuse(otherwise);

  switch (command.type) {
    case "roll":
      return roll(context, actor, command);
    case "pick":
      return pick(context, actor, command);
    case "roll-for":
      return rollFor(context, command);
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
    case "start":
      return start(context);
    case "pause":
      return changePhase(context, "paused");
    case "resume":
      return changePhase(context, "playing");
    case "go-on":
      return goOn(context);
    case "rematch":
      return rematch(context);
    case "reset":
      return reset(context);
    case "delete":
      return accept({ deleted: true });
    case "claim":
      return claim(context, actor, command);
    case "approve":
    case "deny":
      return answerClaim(context, actor, command);
    case "offer":
      return offer(context, actor, command);
    case "take":
      return take(context, actor, command);
  }
}
