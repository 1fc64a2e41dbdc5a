import type { Board } from "../../../shared/game/board.ts";
import { observable } from "../../browser/observable.ts";
import { newSecret } from "../../browser/secrets.ts";
import { ownBoards, saveOwnBoard } from "../../storage/own-boards.ts";
import { jumpsOf } from "./edits.ts";

/** Eight squares to a side are each about a fingertip wide on a phone. */
const BLANK: Board = { name: "", size: 8, snakes: [], ladders: [] };

interface UndoStep {
  id: string;
  before: Board | undefined;
  /** The board that was open. */
  openId: string;
  isRenaming: boolean;
}

const undoSteps: UndoStep[] = [];

/** Ids begin with the time, so boards stay in the order they were made. */
function newId(): string {
  return `${Date.now().toString(36)}-${newSecret().slice(0, 6)}`;
}

function latestId(): string {
  return [...ownBoards.get()].sort((a, b) => b.changedAt - a.changedAt)[0]?.id ?? newId();
}

function savedBoard(id: string): Board | undefined {
  return ownBoards.get().find((own) => own.id === id)?.board;
}

/** The board in the editor. A new one is kept from its first change. */
export const openId = observable(latestId());

export function openBoard(): Board {
  return savedBoard(openId.get()) ?? BLANK;
}

function record(id: string, board: Board | undefined, isRenaming = false): void {
  const last = undoSteps[undoSteps.length - 1];
  const isSameRename = isRenaming && last?.isRenaming && last.id === id;
  if (!isSameRename) undoSteps.push({ id, before: savedBoard(id), openId: openId.get(), isRenaming });
  saveOwnBoard(id, board);
}

export function change(board: Board): void {
  record(openId.get(), board);
}

export function rename(name: string): void {
  record(openId.get(), { ...openBoard(), name }, true);
}

export function openBlank(): void {
  openId.set(newId());
}

function isEmpty(): boolean {
  return jumpsOf(openBoard()).length === 0;
}

/** A name that was typed before anything was drawn. */
export function typedName(): string {
  return isEmpty() ? openBoard().name : "";
}

/** Opens a whole board. It takes the place of an empty one, and never of one with something drawn on it. */
export function addBoard(board: Board): void {
  const id = isEmpty() ? openId.get() : newId();
  record(id, { ...board, name: board.name || typedName() });
  openId.set(id);
}

export function deleteOpen(): void {
  record(openId.get(), undefined);
  openId.set(latestId());
}

/** False if there was nothing to undo. */
export function undo(): boolean {
  const step = undoSteps.pop();
  if (!step) return false;
  saveOwnBoard(step.id, step.before);
  openId.set(step.openId);
  return true;
}
