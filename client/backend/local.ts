import { Kind } from "../../shared/library/kinds.ts";
import { everythingHandlers } from "../../shared/protocol/everything/handlers.ts";
import { HERE } from "../../shared/protocol/everything/portable.ts";
import { libraryHandlers } from "../../shared/protocol/library.ts";
import { createEmitter } from "../../shared/protocol/link.ts";
import type { Handlers, ServerInfo } from "../../shared/protocol/messages.ts";
import { pictureHandlers } from "../../shared/protocol/pictures.ts";
import { openSession } from "../../shared/protocol/session.ts";
import type { RefereeDeps } from "../../shared/referee/live-room.ts";
import { Referee } from "../../shared/referee/referee.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import { observable } from "../browser/observable.ts";
import { newSecret, random } from "../browser/secrets.ts";
import { sleep } from "../browser/sleep.ts";
import { contentStore } from "../storage/content-store.ts";
import { keysUnder } from "../storage/key-value.ts";
import { reportDamage, storage, unbuffered } from "../storage/storage.ts";
import type { Backend, Connection } from "./backend.ts";
import { LocalLibrary, libraryKey } from "./local-library.ts";
import { dropUnusedPictures } from "./local-pictures.ts";
import { GAME_KEY, LocalSets, renameSets } from "./local-sets.ts";
import { LocalStore } from "./local-store.ts";

const OWNER_KEY = "snakes:owner:";
const PLAYER = { device: HERE, isOperator: false };

/** When a stored game was last played, or 0 if it is not under way. A room cannot be parsed without its set. */
function playedAt(key: string): number {
  const text = storage.getItem(key) ?? "";
  return /"phase":"(playing|paused)"/.test(text) ? Number(/"updatedAt":(\d+)/.exec(text)?.[1] ?? 0) : 0;
}

/** The Referee runs in this page. Of several tabs, the one that opened a game last owns it. */
export function localBackend({ rollDie, clock }: Pick<RefereeDeps, "rollDie" | "clock">): Backend {
  const { on, emit } = createEmitter();
  if (unbuffered) renameSets(unbuffered);
  const sets = new LocalSets(storage, contentStore("sets"), reportDamage, unbuffered ?? storage);
  void sets.moveIn().then(() => sets.dropUnused());
  const pictures = contentStore<string>("pictures");
  let isSwept = false;
  const store = new LocalStore(storage, reportDamage, sets);
  store.onGamesChange = () => emit("games:changed", {});
  const referee = new Referee({ store, clock, random, rollDie, onError: console.error });
  const session = openSession(referee, PLAYER, (name, event) => emit(name, event as never));
  const tab = newSecret();
  const isMine = (code: string): boolean => storage.getItem(OWNER_KEY + code) === tab;

  const handlers: Partial<Handlers> = {
    ...session.handlers,
    ...everythingHandlers(referee, PLAYER),
    // Other tabs hear of a change from the browser.
    ...libraryHandlers(new LocalLibrary(storage, reportDamage, sets), PLAYER, () => {}),
    ...pictureHandlers({ ...pictures, get: (id) => pictures.get(id).catch(() => undefined) }),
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
    await session.unwatch(code, true);
    if (isMine(code) || storage.getItem(OWNER_KEY + code) === null) emit("stale", undefined);
    else emit("room:gone", { code, reason: "open-elsewhere" });
  }

  /** A list of games waits for IndexedDB only if the latest under way needs it. The others join the list when they can. */
  async function loadSetsOfGames(): Promise<void> {
    const keys = keysUnder(storage, GAME_KEY);
    const waiting = keys.filter((key) => sets.isWaiting(key));
    if (waiting.length === 0) return;
    const loading = sets.load(waiting);
    const latest = Math.max(...waiting.map(playedAt));
    if (latest > 0 && keys.every((key) => playedAt(key) <= latest)) return loading;
    void loading.then(() => waiting.some((key) => !sets.isWaiting(key)) && emit("games:changed", {}));
  }

  /** Loads the sets that a request will read. */
  function loadSets(name: string, { code, kind }: { code?: string; kind?: unknown }): Promise<void> {
    if (name === "games:list") return loadSetsOfGames();
    if (code) return sets.load([GAME_KEY + code]);
    const isEverything = name.startsWith("everything:");
    const prefixes = [
      ...(isEverything ? [GAME_KEY] : []),
      ...(isEverything || kind === "set" ? [libraryKey("set")] : []),
    ];
    return sets.load(prefixes.flatMap((prefix) => keysUnder(storage, prefix)));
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
      await loadSets(name, ask as object);
      // It reads every set, so it waits for a visit that opens them anyway.
      if (Object(ask).kind === "set" && !isSwept) {
        isSwept = true;
        dropUnusedPictures(pictures, sets, storage).catch(() => {});
      }
      if (/^(games:|room:create|everything:)/.test(name)) await store.preload("rooms");
      if (/^(records:|everything:export)/.test(name)) await store.preload("records");
      // A long list is made in a task of its own, and not in the one that draws its screen.
      if (name.endsWith(":list")) await sleep(0);
      return handlers[name]?.(ask) ?? refuse("offline");
    },
  };
}
