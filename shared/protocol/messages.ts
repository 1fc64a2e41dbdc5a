import * as z from "zod/mini";
import { Count } from "../game/game.ts";
import { History } from "../library/history.ts";
import { EntryId, Kind, LibraryItem, Listed } from "../library/kinds.ts";
import { PictureId } from "../questions/sources.ts";
import { PlayerRecord, Standing } from "../records/records.ts";
import { Code } from "../room/codes.ts";
import { Command, Receipt, RoomPlan, Secret } from "../room/commands.ts";
import { REASONS, type Result } from "../room/result.ts";
import { Diff, Me, PresenceView, Snapshot, View } from "../room/view.ts";
import { LESSON_EVENTS, LESSON_REQUESTS } from "./lesson-messages.ts";

// Compiling schemas needs `eval`, which the content security policy forbids.
z.config({ jitless: true });

export const PROTOCOL = 1;

/** A game or a lesson from a file travels whole, with its question set. */
export const LARGEST_IMPORT_BYTES = 8 * 1024 ** 2;

export const Handshake = z.object({ protocol: z.literal(PROTOCOL), token: Secret, operator: z.optional(Secret) });

const Nothing = z.object({});
const InRoom = { code: Code };
const RecordKey = z.string().check(z.maxLength(1000));
const Part = z.enum(["results", "games", "lessons"]);
const Reason = z.catch(z.enum(REASONS), "server-error");

export const RoomSummary = z.object({ ...InRoom, view: View, updatedAt: z.number() });
export type RoomSummary = z.infer<typeof RoomSummary>;

export const SavedGame = z.extend(RoomSummary, { isHost: z.boolean() });
export type SavedGame = z.infer<typeof SavedGame>;

/** `presence` is null for a room that nobody has open. */
export const RoomReport = z.extend(RoomSummary, { presence: z.nullable(PresenceView) });
export type RoomReport = z.infer<typeof RoomReport>;

const Address = z.string().check(z.regex(/^https?:\/\/\S+$/));

export const ServerInfo = z.object({
  /** Changes with every upgrade, so that an open page knows to reload. */
  build: z.string(),
  /** Where other devices can reach the server, the likeliest first. */
  addresses: z.array(z.object({ url: Address, adapter: z.string() })),
  localUrl: z.nullable(Address),
  neighbours: z.array(z.object({ name: z.string(), url: Address })),
  /** Whether any other device has got through. */
  reached: z.boolean(),
  platform: z.enum(["windows", "mac", "linux"]),
  /** The name by which the system's firewall knows the server. */
  program: z.optional(z.string()),
  muted: z.boolean(),
  isOperator: z.boolean(),
});
export type ServerInfo = z.infer<typeof ServerInfo>;

/** What a device may ask, and the `value` of the acknowledgement. */
export const REQUESTS = {
  "room:create": { ask: RoomPlan, reply: z.object(InRoom) },
  "room:watch": { ask: z.object(InRoom), reply: Snapshot },
  "room:unwatch": { ask: z.object(InRoom), reply: Nothing },
  "room:command": { ask: z.object({ ...InRoom, command: Command }), reply: Receipt },
  /** `hosted` adds the lobbies of this host, and its finished rooms that someone still has open. */
  "games:list": { ask: z.object({ hosted: z.optional(z.boolean()) }), reply: z.array(SavedGame) },
  "records:list": { ask: z.object({ limit: z.optional(Count) }), reply: z.array(Standing) },
  "records:player": { ask: z.object({ key: RecordKey }), reply: PlayerRecord },
  "records:room": { ask: z.object(InRoom), reply: z.array(z.nullable(Standing)) },
  "rooms:watch": { ask: Nothing, reply: z.array(RoomSummary) },
  "rooms:unwatch": { ask: Nothing, reply: Nothing },
  "library:list": { ask: z.object({ kind: Kind }), reply: z.array(Listed) },
  "library:damaged": { ask: z.object({ kind: Kind }), reply: z.array(z.object({ id: z.string(), name: z.string() })) },
  "library:get": { ask: z.object({ kind: Kind, id: EntryId }), reply: z.nullable(LibraryItem) },
  /** `kept` is false if the library holds that change already. `copy` is its id, if it was kept beside another's. */
  "library:put": { ask: LibraryItem, reply: z.object({ kept: z.boolean(), copy: z.optional(EntryId) }) },
  /** An item that has been `edited` beyond this history stays. */
  "library:delete": {
    ask: z.object({ kind: Kind, id: EntryId, history: z.optional(History) }),
    reply: z.object({ edited: z.optional(z.boolean()) }),
  },
  /** `data` is a JPEG in base 64. */
  "picture:put": { ask: z.object({ data: z.string() }), reply: z.object({ id: PictureId }) },
  "picture:get": { ask: z.object({ id: PictureId }), reply: z.nullable(z.string()) },
  /** The items are checked in `everything/`, whose schemas only that screen needs. */
  "everything:export": {
    ask: z.object({ part: Part, after: z.optional(z.string()), held: z.optional(z.array(z.string())) }),
    reply: z.object({
      items: z.array(z.unknown()),
      next: z.nullable(z.string()),
      left: z.optional(Count),
      damaged: z.optional(z.string()),
    }),
  },
  "everything:import": {
    ask: z.object({ part: Part, items: z.array(z.unknown()) }),
    reply: z.object({ added: Count, ended: z.optional(Count), differing: z.optional(z.array(Count)) }),
  },
  ...LESSON_REQUESTS,
  "operator:rooms": { ask: z.object({ limit: z.optional(Count) }), reply: z.array(RoomReport) },
  "operator:mute": { ask: z.object({ muted: z.boolean() }), reply: Nothing },
  "operator:stop": { ask: Nothing, reply: Nothing },
  "operator:forget": { ask: z.object({ key: z.nullable(RecordKey) }), reply: Nothing },
};
export type RequestName = keyof typeof REQUESTS;
export type Ask<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]["ask"]>;
export type Reply<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]["reply"]>;

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (ask: Ask<Name>) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>;
};

export const Acknowledgement = z.discriminatedUnion("ok", [
  z.object({ ok: z.literal(true), value: z.unknown() }),
  z.object({ ok: z.literal(false), reason: Reason }),
]);

/** What the server sends unasked. */
export const EVENTS = {
  "room:diff": Diff,
  "room:me": z.extend(Me, InRoom),
  "room:presence": z.extend(PresenceView, InRoom),
  "room:gone": z.object({ ...InRoom, reason: Reason }),
  "rooms:list": z.array(RoomSummary),
  /** To a connection that has asked for `games:list`, when the answer would be different. */
  "games:changed": Nothing,
  "library:changed": z.object({ kind: Kind }),
  "server:info": ServerInfo,
  ...LESSON_EVENTS,
};
export type EventName = keyof typeof EVENTS;
export type Events = { [Name in EventName]: z.infer<(typeof EVENTS)[Name]> };
