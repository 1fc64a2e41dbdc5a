import { follows, historyOf, latestRun, type Stamp, stampAfter } from "../../shared/library/history.ts";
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
import type { Reply } from "../../shared/protocol/messages.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import { accept, type Reason, type Result, refuse, TEMPORARY } from "../../shared/room/result.ts";
import { observable, useValue } from "../browser/observable.ts";
import { newSecret } from "../browser/secrets.ts";
import { sleep } from "../browser/sleep.ts";
import { type Change, Outbox, slotOf } from "../storage/outbox.ts";
import { type Backend, useBackend } from "./backend.ts";

const RETRY_MS = 2000;
/** Hundreds of boards may move in at once, and must leave the connection enough of its rate to play. */
const BETWEEN_SENDS_MS = 40;
const BETWEEN_LISTS_MS = 300;

/**
 * A device's boards or question sets, or the operator's class lists. A change shows at once and is sent in turn.
 * Until the backend has it, it waits in the outbox.
 */
export class Library<Of extends Kind> {
  /** In the order of their ids. */
  readonly items = observable<Entry<Summary<Of>>[]>([]);
  /** False until the backend's list has arrived. */
  readonly isLoaded = observable(false);
  /** Why a change has not been kept yet, if one has not. */
  readonly problem = observable<Reason | null>(null);
  /** What became of a change that met one made elsewhere, until that has been read. */
  readonly clash = observable<"bothKept" | "notDeleted" | null>(null);
  readonly refresh: () => Promise<void>;
  private kept = new Map<string, Entry<Summary>>();
  /** By their slots. */
  private readonly unsent = new Map<string, Change>();
  /** This page's latest edit of each item. An edit of just that state goes on with its run. */
  private readonly edits = new Map<string, Stamp>();
  /** Those of `unsent` that the backend would only refuse again. They wait for a deletion or a new connection. */
  private readonly refused = new Map<string, Reason>();
  private readonly outbox: Outbox | null;
  /** Those of `unsent` that another page left, and may still send or delete itself. */
  private readonly inherited: Set<Change>;
  private isSending = false;
  private changesHeard = 0;
  private changesSent = 0;

  constructor(
    private readonly backend: Backend,
    private readonly kind: Of,
  ) {
    // On one device only a set takes time to store, since it goes to IndexedDB.
    this.outbox = backend.hasNetwork ? new Outbox(kind) : kind === "set" ? new Outbox(kind, "snakes:unsent") : null;
    this.inherited = new Set(this.outbox?.changes());
    for (const change of this.inherited) this.unsent.set(slotOf(change), change);
    const list = this.list.bind(this);
    this.refresh = keepAsking(backend, SYSTEM_CLOCK, list, (answer) => this.hearList(answer)).ask;
    backend.on("connection", (state) => state === "online" && this.sendAgain());
    backend.on("library:changed", (changed) => changed.kind === kind && void this.onChangeElsewhere());
    this.show();
    void this.refresh();
    void this.send();
  }

  entry(id: string): Entry<Summary<Of>> | undefined {
    return this.items.get().find((each) => each.id === id);
  }

  /** The whole value, or undefined if there is none by that id. */
  async load(id: string): Promise<Result<Value<Of> | undefined>> {
    const unsent = [...this.unsent.values()].filter((change) => change.id === id).pop();
    const answer = unsent ? accept(unsent) : await this.backend.request("library:get", { kind: this.kind, id });
    return answer.ok ? accept((answer.value?.value ?? undefined) as Value<Of> | undefined) : answer;
  }

  /**
   * `base` is the entry that was edited, for a screen that may hold an older one than the list's.
   * Refuses with `too-many`, `too-big` or `bad-request`, and then nothing changes.
   */
  put(id: string, value: Value<Of>, base: Stamp | undefined = this.entry(id)): Result<null> {
    const { kind } = this;
    if (!this.entry(id) && this.items.get().length >= MOST_KEPT[kind]) return refuse("too-many");
    if (isTooBig(value)) return refuse("too-big");
    const own = this.edits.get(id);
    const isSameRun = own && base && `${latestRun(own)}` === `${latestRun(base)}`;
    const stamp = stampAfter(base, isSameRun ? latestRun(own)[0] : newRun(), Date.now());
    const item = LibraryItem.safeParse({ kind, id, ...stamp, value }).data;
    if (!item) return refuse("bad-request");
    this.edits.set(id, stamp);
    this.change(item);
    return accept(null);
  }

  delete(id: string): void {
    const deletion = { id, ...stampAfter(this.entry(id), newRun(), Date.now()), value: null };
    this.edits.delete(id);
    for (const change of this.unsent.values()) if (change.id === id && follows(deletion, change)) this.drop(change);
    this.change(deletion);
  }

  /** Resolves to null once the backend has every change, or to why it has not. */
  async allSent(): Promise<Reason | null> {
    while (this.unsent.size > 0 && !this.problem.get()) await sleep(BETWEEN_SENDS_MS);
    return this.problem.get();
  }

  /** A list that was on its way while a change was sent may lack that change. */
  private async list(): Promise<Result<Entry<Summary>[]>> {
    const before = this.changesSent;
    const answer = await this.backend.request("library:list", { kind: this.kind });
    return before === this.changesSent || !this.isLoaded.get() ? answer : this.list();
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

  private change(change: Change): void {
    this.outbox?.add(change);
    this.unsent.set(slotOf(change), change);
    this.refused.delete(slotOf(change));
    this.show();
    void this.send();
  }

  private drop(change: Change): void {
    this.outbox?.remove(change);
    if (this.unsent.get(slotOf(change)) !== change) return;
    this.unsent.delete(slotOf(change));
    this.refused.delete(slotOf(change));
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.nextToSend(); next; next = this.nextToSend()) {
      const [slot, change] = next;
      const reason = await this.sendOne(change);
      const willPass = reason && TEMPORARY.includes(reason);
      if (reason && !willPass && this.unsent.get(slot) === change) this.refused.set(slot, reason);
      const problem = reason ?? [...this.refused.values()][0] ?? null;
      if (problem !== this.problem.get()) this.problem.set(problem);
      if (willPass) await sleep(RETRY_MS);
      else if (this.backend.hasNetwork && this.nextToSend()) await sleep(BETWEEN_SENDS_MS);
    }
    this.isSending = false;
  }

  private nextToSend(): [slot: string, change: Change] | undefined {
    return [...this.unsent].find(([slot]) => !this.refused.has(slot));
  }

  private async sendOne(change: Change): Promise<Reason | null> {
    const { backend, kind } = this;
    if (this.inherited.has(change) && !this.outbox?.has(change)) {
      this.drop(change);
      void this.onChangeElsewhere();
      return null;
    }
    const sent = { ...change, kind, history: historyOf(change) };
    const answer = await backend.request(change.value ? "library:put" : "library:delete", sent as LibraryItem);
    if (!answer.ok) return answer.reason;
    this.changesSent++;
    this.drop(change);
    if (!change.value) this.refused.clear();
    const { kept = true, copy, edited } = answer.value as Partial<Reply<"library:put"> & Reply<"library:delete">>;
    if (copy || edited) this.clash.set(copy ? "bothKept" : "notDeleted");
    if (!kept || copy || edited) await this.refresh();
    else this.apply(this.kept, change);
    return null;
  }

  private apply(entries: Map<string, Entry<Summary>>, change: Change): void {
    if (change.value) entries.set(change.id, listed({ ...change, kind: this.kind } as LibraryItem));
    else entries.delete(change.id);
  }

  private show(): void {
    const shown = new Map(this.kept);
    for (const change of this.unsent.values()) this.apply(shown, change);
    this.items.set([...shown.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) as Entry<Summary<Of>>[]);
  }
}

function newRun(): string {
  return newSecret().slice(0, 8);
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
  for (const kind of Kind.options) if (new Outbox(kind).changes().length > 0) libraryOf(backend, kind);
}

/** Ids begin with the time, so items stay in the order they were made. */
export function newLibraryId(): string {
  return `${Date.now().toString(36)}-${newSecret().slice(0, 6)}`;
}
