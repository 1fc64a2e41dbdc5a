import {
  type Entry,
  isTooBig,
  Kind,
  LibraryItem,
  listed,
  MOST_KEPT,
  type Summary,
  type Value,
} from "../../shared/library/kinds.ts";
import { isTemporary, keepAsking } from "../../shared/protocol/asking.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import { accept, type Reason, type Result, refuse, TEMPORARY } from "../../shared/room/result.ts";
import { observable, useValue } from "../browser/observable.ts";
import { newSecret } from "../browser/secrets.ts";
import { sleep } from "../browser/sleep.ts";
import { LocalLibrary } from "../storage/local-library.ts";
import { reportDamage, storage } from "../storage/storage.ts";
import { type Backend, useBackend } from "./backend.ts";

const RETRY_MS = 2000;
/** Hundreds of boards may move in at once, and must leave the connection enough of its rate to play. */
const BETWEEN_SENDS_MS = 40;
const BETWEEN_LISTS_MS = 300;

function applyChange(entries: Map<string, Entry<Summary>>, id: string, item: LibraryItem | null): void {
  if (item) entries.set(id, listed(item));
  else entries.delete(id);
}

/**
 * A device's boards or question sets, or the operator's class lists. A change shows at once and is sent in turn.
 * Until a server has it, it waits in localStorage, where earlier versions kept boards: so those move in the same way.
 */
export class Library<Of extends Kind> {
  /** In the order of their ids. */
  readonly items = observable<Entry<Summary<Of>>[]>([]);
  /** False until the backend's list has arrived. */
  readonly isLoaded = observable(false);
  /** Why a change has not been kept yet, if one has not. */
  readonly problem = observable<Reason | null>(null);
  readonly refresh: () => Promise<void>;
  private kept = new Map<string, Entry<Summary>>();
  /** Null is a deletion. */
  private readonly unsent = new Map<string, LibraryItem | null>();
  /** Those of `unsent` that the backend would only refuse again. They wait for a deletion or a new connection. */
  private readonly refused = new Map<string, Reason>();
  private readonly outbox: LocalLibrary | null;
  /** Those of `unsent` that another page left, and may still send or delete itself. */
  private readonly inherited: Set<LibraryItem>;
  private isSending = false;
  private changesHeard = 0;

  constructor(
    private readonly backend: Backend,
    private readonly kind: Of,
  ) {
    this.outbox = backend.hasNetwork ? new LocalLibrary(storage, reportDamage) : null;
    this.inherited = new Set(this.outbox?.items(kind));
    for (const item of this.inherited) this.unsent.set(item.id, item);
    const list = (): Promise<Result<Entry<Summary>[]>> => backend.request("library:list", { kind });
    this.refresh = keepAsking(backend, SYSTEM_CLOCK, list, (answer) => this.hearList(answer)).ask;
    backend.on("connection", (state) => state === "online" && this.sendAgain());
    backend.on("library:changed", (changed) => changed.kind === kind && void this.onChangeElsewhere());
    this.show();
    void this.refresh();
    void this.send();
  }

  /** The whole value, or undefined if there is none by that id. */
  async load(id: string): Promise<Result<Value<Of> | undefined>> {
    const { kind, unsent } = this;
    const answer = unsent.has(id) ? accept(unsent.get(id)) : await this.backend.request("library:get", { kind, id });
    return answer.ok ? accept(answer.value?.value as Value<Of> | undefined) : answer;
  }

  /** Refuses with `too-many`, `too-big` or `bad-request`, and then nothing changes. */
  put(id: string, value: Value<Of>): Result<null> {
    const { kind } = this;
    const before = this.items.get().find((each) => each.id === id);
    if (!before && this.items.get().length >= MOST_KEPT[kind]) return refuse("too-many");
    if (isTooBig(value)) return refuse("too-big");
    // The clock may have gone back, and the later change must still win.
    const changedAt = Math.max(Date.now(), (before?.changedAt ?? 0) + 1, (this.kept.get(id)?.changedAt ?? 0) + 1);
    const item = LibraryItem.safeParse({ kind, id, changedAt, value }).data;
    if (!item) return refuse("bad-request");
    void this.outbox?.put("", item);
    this.change(id, item);
    return accept(null);
  }

  delete(id: string): void {
    void this.outbox?.delete("", this.kind, id);
    this.change(id, null);
  }

  /** Resolves to null once the backend has every change, or to why it has not. */
  async allSent(): Promise<Reason | null> {
    while (this.unsent.size > 0 && !this.problem.get()) await sleep(BETWEEN_SENDS_MS);
    return this.problem.get();
  }

  private hearList(answer: Result<Entry<Summary>[]>): void {
    if (isTemporary(answer)) return;
    if (answer.ok) this.kept = new Map(answer.value.map((entry) => [entry.id, entry]));
    this.show();
    this.isLoaded.set(true);
  }

  private sendAgain(): void {
    this.refused.clear();
    void this.send();
  }

  /** The first change is fetched at once, and a run of them in a few lists. */
  private async onChangeElsewhere(): Promise<void> {
    if (this.changesHeard++ > 0) return;
    for (let fetched = 0; fetched < this.changesHeard; await sleep(BETWEEN_LISTS_MS)) {
      fetched = this.changesHeard;
      await this.refresh();
    }
    this.changesHeard = 0;
  }

  private change(id: string, item: LibraryItem | null): void {
    this.unsent.set(id, item);
    this.refused.delete(id);
    this.show();
    void this.send();
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.nextToSend(); next; next = this.nextToSend()) {
      const [id, item] = next;
      const reason = await this.sendOne(id, item);
      const willPass = reason && TEMPORARY.includes(reason);
      if (reason && !willPass && this.unsent.get(id) === item) this.refused.set(id, reason);
      const problem = reason ?? [...this.refused.values()][0] ?? null;
      if (problem !== this.problem.get()) this.problem.set(problem);
      if (willPass) await sleep(RETRY_MS);
      else if (this.outbox && this.nextToSend()) await sleep(BETWEEN_SENDS_MS);
    }
    this.isSending = false;
  }

  private nextToSend(): [id: string, item: LibraryItem | null] | undefined {
    return [...this.unsent].find(([id]) => !this.refused.has(id));
  }

  private async sendOne(id: string, item: LibraryItem | null): Promise<Reason | null> {
    const { backend, kind, outbox } = this;
    if (item && this.inherited.has(item) && outbox?.changedAt("", kind, id) !== item.changedAt) {
      this.unsent.delete(id);
      void this.onChangeElsewhere();
      return null;
    }
    const answer = await (item
      ? backend.request("library:put", item)
      : backend.request("library:delete", { kind, id }));
    if (!answer.ok) return answer.reason;
    applyChange(this.kept, id, item);
    if (!item) this.refused.clear();
    if (this.unsent.get(id) === item) this.unsent.delete(id);
    if (item && outbox?.changedAt("", kind, id) === item.changedAt) await outbox.delete("", kind, id);
    if ("kept" in answer.value && !answer.value.kept) await this.refresh();
    return null;
  }

  private show(): void {
    const shown = new Map(this.kept);
    for (const [id, item] of this.unsent) applyChange(shown, id, item);
    this.items.set([...shown.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) as Entry<Summary<Of>>[]);
  }
}

const opened = new WeakMap<Backend, { [Of in Kind]?: Library<Of> }>();

export function libraryOf<Of extends Kind>(backend: Backend, kind: Of): Library<Of> {
  const libraries = opened.get(backend) ?? {};
  const library = (libraries[kind] as Library<Of> | undefined) ?? new Library(backend, kind);
  opened.set(backend, { ...libraries, [kind]: library });
  return library;
}

/** Draws the component again whenever the library changes. */
export function useLibrary<Of extends Kind>(
  kind: Of,
): { library: Library<Of>; items: Entry<Summary<Of>>[]; isLoaded: boolean; problem: Reason | null } {
  const library = libraryOf(useBackend(), kind);
  const { items, isLoaded, problem } = library;
  return { library, items: useValue(items), isLoaded: useValue(isLoaded), problem: useValue(problem) };
}

/** Sends the server whatever an earlier visit left in this browser. */
export function sendUnsent(backend: Backend): void {
  const outbox = new LocalLibrary(storage, reportDamage);
  for (const kind of Kind.options) if (outbox.count("", kind) > 0) libraryOf(backend, kind);
}

/** Ids begin with the time, so items stay in the order they were made. */
export function newLibraryId(): string {
  return `${Date.now().toString(36)}-${newSecret().slice(0, 6)}`;
}
