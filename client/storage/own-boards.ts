import * as z from "zod/mini";
import { Board } from "../../shared/game/board.ts";
import { chooseSettings, DEFAULT_SETTINGS } from "../../shared/room/settings.ts";
import { observable } from "../browser/observable.ts";
import { keysUnder, readStored } from "./key-value.ts";
import { reportDamage, storage } from "./storage.ts";

const PREFIX = "snakes:board:";
const Stored = z.object({ format: z.literal(1), changedAt: z.number(), board: Board });

interface OwnBoard {
  id: string;
  changedAt: number;
  /** A draft: it may have faults. */
  board: Board;
}

function readAll(): OwnBoard[] {
  return keysUnder(storage, PREFIX)
    .sort()
    .flatMap((key) => {
      const stored = readStored(storage, key, Stored, reportDamage);
      return stored ? [{ id: key.slice(PREFIX.length), changedAt: stored.changedAt, board: stored.board }] : [];
    });
}

/** In the order of their ids. Each has a key of its own, so that two tabs never undo each other's work. */
export const ownBoards = observable(readAll());
addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && ownBoards.set(readAll()));

/** Without a board, deletes what was kept. */
export function saveOwnBoard(id: string, board: Board | undefined): void {
  const changedAt = Date.now();
  if (board) storage.setItem(PREFIX + id, JSON.stringify({ format: 1, changedAt, board }));
  else storage.removeItem(PREFIX + id);
  const others = ownBoards.get().filter((own) => own.id !== id);
  ownBoards.set(board ? [...others, { id, changedAt, board }].sort((a, b) => (a.id < b.id ? -1 : 1)) : others);
}

/** The board as the Referee would take it, or undefined if the Referee would refuse it. */
export function playable(board: Board): Board | undefined {
  const chosen = chooseSettings(DEFAULT_SETTINGS, { board });
  return chosen.ok ? chosen.value.board : undefined;
}

export function playableBoards(owned: OwnBoard[]): Board[] {
  return owned.flatMap(({ board }) => playable(board) ?? []);
}
