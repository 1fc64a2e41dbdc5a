import { Kind } from "../../shared/library/kinds.ts";
import { everythingHandlers } from "../../shared/protocol/everything/handlers.ts";
import { HERE } from "../../shared/protocol/everything/portable.ts";
import { libraryHandlers } from "../../shared/protocol/library.ts";
import { createEmitter } from "../../shared/protocol/link.ts";
import type { Handlers, ServerInfo } from "../../shared/protocol/messages.ts";
import { openSession } from "../../shared/protocol/session.ts";
import type { RefereeDeps } from "../../shared/referee/live-room.ts";
import { Referee } from "../../shared/referee/referee.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import { observable } from "../browser/observable.ts";
import { newSecret, random } from "../browser/secrets.ts";
import { sleep } from "../browser/sleep.ts";
import { LocalLibrary, libraryKey } from "../storage/local-library.ts";
import { reportDamage, storage, unbuffered } from "../storage/storage.ts";
import type { Backend, Connection } from "./backend.ts";
import { GAME_KEY, LocalSets, migrateSets } from "./local-sets.ts";
import { LocalStore } from "./local-store.ts";

const OWNER_KEY = "snakes:owner:";
const PLAYER = { device: HERE, isOperator: false };

/** The Referee runs in this page. Of several tabs, the one that opened a game last owns it. */
export function localBackend({ rollDie, clock }: Pick<RefereeDeps, "rollDie" | "clock">): Backend {
  const { on, emit } = createEmitter();
  if (unbuffered) migrateSets(unbuffered);
  const store = new LocalStore(storage, reportDamage);
  store.onGamesChange = () => emit("games:changed", {});
  const referee = new Referee({ store, clock, random, rollDie, onError: console.error });
  const session = openSession(referee, PLAYER, (name, event) => emit(name, event as never));
  const tab = newSecret();
  const isMine = (code: string): boolean => storage.getItem(OWNER_KEY + code) === tab;

  const handlers: Partial<Handlers> = {
    ...session.handlers,
    ...everythingHandlers(referee, PLAYER),
    // Other tabs hear of a change from the browser.
    ...libraryHandlers(new LocalLibrary(storage, reportDamage, new LocalSets(storage, reportDamage)), PLAYER, () => {}),
    "rooms:watch": async () => accept([]),
    "room:watch": (ask) => {
      if (store.has(ask.code)) storage.setItem(OWNER_KEY + ask.code, tab);
      return session.handlers["room:watch"](ask);
    },
    "room:unwatch": (ask) => {
      if (isMine(ask.code)) storage.removeItem(OWNER_KEY + ask.code);
      return session.handlers["room:unwatch"](ask);
    },
  };

  /** What is in memory may be out of date: read it again, or give the game up to its new owner. */
  async function reload(code: string): Promise<void> {
    await session.handlers["room:unwatch"]({ code });
    if (isMine(code) || storage.getItem(OWNER_KEY + code) === null) emit("stale", undefined);
    else emit("room:gone", { code, reason: "open-elsewhere" });
  }

  /** With a null key, anything may have changed. */
  function onStorageChange(key: string | null): void {
    for (const code of session.watching) if ([null, GAME_KEY + code, OWNER_KEY + code].includes(key)) void reload(code);
    if (key?.startsWith(GAME_KEY) ?? true) emit("games:changed", {});
    for (const kind of Kind.options) if (key?.startsWith(libraryKey(kind)) ?? true) emit("library:changed", { kind });
  }
  addEventListener("storage", ({ key }) => onStorageChange(key));
  // A page that the Back button brings out of the cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && onStorageChange(null));

  return {
    hasNetwork: false,
    firstPreset: "classic",
    connection: observable<Connection>("online"),
    server: observable<ServerInfo | null>(null),
    on,
    request: async (name, ask) => {
      if (/^(games:|room:create|everything:)/.test(name)) await store.preload("rooms");
      if (/^(records:|everything:export)/.test(name)) await store.preload("records");
      // A long list is made in a task of its own, and not in the one that draws its screen.
      if (name.endsWith(":list")) await sleep(0);
      return handlers[name]?.(ask) ?? refuse("offline");
    },
  };
}
