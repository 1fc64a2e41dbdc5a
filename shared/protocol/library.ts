import { follows, historyOf } from "../library/history.ts";
import type { Kind, LibraryItem } from "../library/kinds.ts";
import { merged, originalOf } from "../library/merge.ts";
import type { LibraryStore } from "../library/store.ts";
import type { Actor } from "../room/permissions.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Ask, Handlers, Reply, RequestName } from "./messages.ts";

/** The owner of the operator's library, in whichever browser. No device has this name. */
export const OPERATOR = "operator";

/** A store shows a write only once it is on disk, so changes to one item and its copies wait for one another. */
const changing = new Map<string, Promise<unknown>>();

function inTurn<Value>(key: string, change: () => Promise<Result<Value>>): Promise<Result<Value>> {
  const done = (changing.get(key)?.then(change) ?? change()).catch(() => refuse("not-saved"));
  changing.set(key, done);
  void done.then(() => changing.get(key) === done && changing.delete(key));
  return done;
}

/** One device's requests about its library. `onChange` is for telling the owner's other pages. */
export function libraryHandlers(
  store: LibraryStore,
  actor: Actor,
  onChange: (owner: string, kind: Kind) => void,
  deleteLessons?: (classId: string) => Promise<Result<object>>,
): Handlers<Extract<RequestName, `library:${string}`>> {
  const owner = actor.isOperator ? OPERATOR : actor.device;

  function put(item: LibraryItem): Promise<Result<Reply<"library:put">>> {
    return inTurn<Reply<"library:put">>(owner + originalOf(item.id), async () => {
      const placed = merged(store, owner, item);
      if (!placed.ok) return placed;
      if (!placed.value) return accept({ kept: false });
      await store.put(owner, placed.value);
      onChange(owner, item.kind);
      return accept({ kept: true, ...(placed.value.id !== item.id && { copy: placed.value.id }) });
    });
  }

  function remove({ kind, id, history }: Ask<"library:delete">): Promise<Result<Reply<"library:delete">>> {
    return inTurn(owner + originalOf(id), async () => {
      const stored = history && store.get(owner, kind, id);
      if (stored && !follows({ changedAt: 0, history }, stored)) return accept({ edited: true });
      // Begun together, the two are saved in one transaction.
      const deleted = store.delete(owner, kind, id).then(() => onChange(owner, kind));
      const [, erased] = await Promise.all([deleted, kind === "class" && deleteLessons?.(id)]);
      return erased || accept({});
    });
  }

  /** What a device kept before it was the operator's, or under an earlier release, joins the operator's library. */
  async function moveIn(): Promise<void> {
    for (const kind of ["board", "set"] as const) {
      for (const { id } of store.list(actor.device, kind)) {
        const item = store.get(actor.device, kind, id);
        if (item && (await put({ ...item, history: historyOf(item) })).ok) await store.delete(actor.device, kind, id);
      }
    }
  }
  // Whatever could not be moved is tried again at the next connection.
  const movedIn = actor.isOperator ? moveIn().catch(() => {}) : null;

  function ifAllowed<Asked extends { kind: Kind }, Value>(
    handle: (ask: Asked) => Result<Value> | Promise<Result<Value>>,
  ): typeof handle {
    return (ask) => {
      if (movedIn) return movedIn.then(() => handle(ask));
      return ask.kind === "class" ? refuse("not-operator") : handle(ask);
    };
  }

  return {
    "library:list": ifAllowed(({ kind }) => accept(store.list(owner, kind))),
    "library:damaged": ifAllowed(({ kind }) => {
      const sound = new Set(store.list(owner, kind).map(({ id }) => id));
      const damaged = store.texts(owner, kind).filter(({ id }) => !sound.has(id));
      return accept(damaged.map(({ id, text }) => ({ id, name: /"name":"([^"]{1,100})/.exec(text)?.[1] ?? id })));
    }),
    "library:get": ifAllowed(({ kind, id }) => accept(store.get(owner, kind, id) ?? null)),
    "library:put": ifAllowed(put),
    "library:delete": ifAllowed(remove),
  };
}
