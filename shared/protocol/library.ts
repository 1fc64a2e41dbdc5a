import { isTooBig, type Kind, MOST_KEPT } from "../library/kinds.ts";
import type { LibraryStore } from "../library/store.ts";
import type { Actor } from "../room/permissions.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Handlers, RequestName } from "./messages.ts";

/** The owner of class lists. No device has this name. */
export const OPERATOR = "operator";

/** One device's requests about its library. `onChange` is for telling the owner's other pages. */
export function libraryHandlers(
  store: LibraryStore,
  actor: Actor,
  onChange: (owner: string, kind: Kind) => void,
): Handlers<Extract<RequestName, `library:${string}`>> {
  function asOwner<Ask extends { kind: Kind }, Answer>(
    handle: (owner: string, ask: Ask) => Answer,
  ): (ask: Ask) => Answer | Result<never> {
    return (ask) => {
      if (ask.kind !== "class") return handle(actor.device, ask);
      return actor.isOperator ? handle(OPERATOR, ask) : refuse("not-operator");
    };
  }

  async function written<Reply>(write: Promise<void>, owner: string, kind: Kind, reply: Reply): Promise<Result<Reply>> {
    try {
      await write;
    } catch {
      return refuse("not-saved");
    }
    onChange(owner, kind);
    return accept(reply);
  }

  return {
    "library:list": asOwner((owner, { kind }) => accept(store.list(owner, kind))),
    "library:get": asOwner((owner, { kind, id }) => accept(store.get(owner, kind, id) ?? null)),
    "library:put": asOwner((owner, item) => {
      const storedAt = store.changedAt(owner, item.kind, item.id);
      // A change that arrives late, from a page that was offline or from a file, never undoes a later one.
      if (storedAt !== undefined && storedAt >= item.changedAt) return accept({ kept: false });
      if (storedAt === undefined && store.count(owner, item.kind) >= MOST_KEPT[item.kind]) return refuse("too-many");
      if (isTooBig(item.value)) return refuse("too-big");
      return written(store.put(owner, item), owner, item.kind, { kept: true });
    }),
    "library:delete": asOwner((owner, { kind, id }) => written(store.delete(owner, kind, id), owner, kind, {})),
  };
}
