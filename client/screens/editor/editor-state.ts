import type { Board } from "../../../shared/game/board.ts";
import type { Reason } from "../../../shared/room/result.ts";
import { sameJson } from "../../../shared/room/view.ts";
import { type Library, newLibraryId } from "../../backend/library.ts";
import { type Observable, observable } from "../../browser/observable.ts";
import { jumpsOf } from "./edits.ts";

/** Eight squares to a side are each about a fingertip wide on a phone. */
const BLANK: Board = { name: "", size: 8, snakes: [], ladders: [] };

type Boards = Pick<Library<"board">, "items" | "put" | "delete">;

interface Snapshot {
  openId: string;
  board?: Board | undefined;
}

interface Step {
  /** The board that changed. There is none when another board was only opened. */
  id?: string;
  before: Snapshot;
  after: Snapshot;
  /** Steps in a row with the same group are undone together. */
  group?: string;
}

/** `overtaken` means that another tab has changed the board since, and its work was left alone. */
export type Outcome = "done" | "nothing" | "overtaken";

/** Which board is open, and every change to the boards, with undo and redo. */
export class EditorState {
  /** A new board is kept from its first change. */
  readonly openId: Observable<string>;
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };

  constructor(
    private readonly boards: Boards,
    private readonly onRefusal: (reason: Reason) => void,
  ) {
    this.openId = observable(this.latestId());
  }

  get board(): Board {
    return this.saved(this.openId.get()) ?? BLANK;
  }

  get isEmpty(): boolean {
    return jumpsOf(this.board).length === 0;
  }

  change(board: Board): void {
    this.record(this.openId.get(), board);
  }

  /** A name that is typed, or a run of worlds that are tried, is one step. */
  set(field: "name" | "world", value: string): void {
    this.record(this.openId.get(), { ...this.board, [field]: value }, `${field} ${this.openId.get()}`);
  }

  open(id = newLibraryId()): void {
    this.push({ before: { openId: this.openId.get() }, after: { openId: id }, group: "open" });
  }

  /** Opens a whole board, unless it is refused. It replaces an empty one, whose name and world it keeps if it has none. */
  add(board: Board): boolean {
    if (!this.isEmpty) return this.record(newLibraryId(), board);
    return this.record(this.openId.get(), { ...this.board, ...board, name: board.name || this.board.name });
  }

  deleteOpen(): void {
    this.record(this.openId.get(), undefined);
  }

  step(way: "undo" | "redo"): Outcome {
    const step = this.steps[way].pop();
    if (!step) return "nothing";
    const { id, before, after } = step;
    const [from, to] = way === "undo" ? [after, before] : [before, after];
    if (id && !sameJson(this.saved(id) ?? null, from.board ?? null)) {
      this.steps[way] = this.steps[way].filter((other) => other.id !== id);
      return "overtaken";
    }
    if (id) this.save(id, to.board);
    this.openId.set(to.openId);
    this.steps[way === "undo" ? "redo" : "undo"].push({ id, before, after });
    return "done";
  }

  private record(id: string, board: Board | undefined, group?: string): boolean {
    const before = { openId: this.openId.get(), board: this.saved(id) };
    if (!this.save(id, board)) return false;
    this.push({ id, before, after: { openId: board ? id : this.latestId(), board: this.saved(id) }, group });
    return true;
  }

  private push(step: Step): void {
    const last = this.steps.undo[this.steps.undo.length - 1];
    if (step.group && step.group === last?.group && sameJson(last.after, step.before)) last.after = step.after;
    else this.steps.undo.push(step);
    this.steps.redo = [];
    this.openId.set(step.after.openId);
  }

  private save(id: string, board: Board | undefined): boolean {
    const kept = board ? this.boards.put(id, board) : this.boards.delete(id);
    if (kept && !kept.ok) this.onRefusal(kept.reason);
    return !kept || kept.ok;
  }

  private saved(id: string): Board | undefined {
    return this.boards.items.get().find((item) => item.id === id)?.value;
  }

  private latestId(): string {
    return [...this.boards.items.get()].sort((a, b) => b.changedAt - a.changedAt)[0]?.id ?? newLibraryId();
  }
}

/** For the parts of the editor. `report` says what has just happened. */
export interface EditorProps {
  state: EditorState;
  report(status: string): void;
}
