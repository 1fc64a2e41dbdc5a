import type { Command, CommandOf } from "../room/commands.ts";
import { type Actor, hasRole, type Role } from "../room/permissions.ts";
import { allows } from "../room/policy.ts";
import { accept, type Reason, type Result, refuse } from "../room/result.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { answerClaim, claim, offer, take, withdraw } from "./actions/handover.ts";
import { adjust, callLastRound, changePhase, choose, goOn, rematch, reset, start } from "./actions/phases.ts";
import { answer } from "./actions/questions.ts";
import { mark, reveal, skip } from "./actions/quiz.ts";
import { adjustSeat, configure, leave, remove, rename, sit } from "./actions/seating.ts";
import { pick, playHeldCard, roll, rollFor } from "./actions/turns.ts";

/** Who may send a command, and what everyone else is told. */
type Senders = { roles: Role[]; otherwise: Reason };
type Handler<Of> = (context: CommandContext, command: Of, actor: Actor) => Result<Outcome>;

const ANYONE: Senders = { roles: ["stranger"], otherwise: "not-host" };
const WATCHERS: Senders = { roles: ["watcher"], otherwise: "not-your-seat" };
const PLAYERS: Senders = { roles: ["player"], otherwise: "not-your-seat" };
const MOVERS: Senders = { roles: ["player"], otherwise: "not-your-turn" };
const PLAYERS_AND_OWNERS: Senders = { roles: ["player", "host", "operator"], otherwise: "not-your-seat" };
const LEADERS: Senders = { roles: ["stand-in", "host", "operator"], otherwise: "not-host" };
const OWNERS: Senders = { roles: ["host", "operator"], otherwise: "not-host" };

/** Each handler sees to it that a player acts only for seats of their own. */
const COMMANDS: { [Type in Command["type"]]: [Senders, Handler<CommandOf<Type>>] } = {
  sit: [ANYONE, sit],
  take: [ANYONE, take],
  claim: [WATCHERS, claim],
  withdraw: [WATCHERS, (context, _, actor) => withdraw(context, actor)],
  roll: [MOVERS, roll],
  pick: [MOVERS, pick],
  "play-card": [MOVERS, playHeldCard],
  answer: [PLAYERS, answer],
  leave: [PLAYERS, leave],
  offer: [PLAYERS, offer],
  rename: [PLAYERS_AND_OWNERS, rename],
  "adjust-seat": [PLAYERS_AND_OWNERS, adjustSeat],
  start: [LEADERS, start],
  choose: [LEADERS, choose],
  adjust: [LEADERS, adjust],
  pause: [LEADERS, (context) => changePhase(context, "paused")],
  resume: [LEADERS, (context) => changePhase(context, "playing")],
  rematch: [LEADERS, (context, _, { device }) => rematch(context, device)],
  "last-round": [LEADERS, callLastRound],
  "go-on": [LEADERS, goOn],
  "roll-for": [LEADERS, rollFor],
  approve: [LEADERS, answerClaim],
  deny: [LEADERS, answerClaim],
  reveal: [OWNERS, reveal],
  mark: [OWNERS, mark],
  skip: [OWNERS, skip],
  configure: [OWNERS, configure],
  remove: [OWNERS, remove],
  reset: [OWNERS, (context, _, { device }) => reset(context, device)],
  delete: [OWNERS, () => accept({ deleted: true })],
};

/** What a command would change, or why it may not. Nothing changes here: the Referee saves the outcome first. */
export function apply(context: CommandContext, actor: Actor, command: Command): Result<Outcome> {
  const [{ roles, otherwise }, handle] = COMMANDS[command.type];
  if (!roles.some((role) => hasRole(context.room, context.presence, actor, role))) return refuse(otherwise);
  return allows(context.room, command.type) ? handle(context, command as never, actor) : refuse("not-host");
}
