import type { Entry, Kind, LibraryItem, Summary } from "./kinds.ts";

/** Where own boards, question sets and class lists are kept. A write resolves only when it would survive a crash. */
export interface LibraryStore {
  /** In the order of their ids. */
  list(owner: string, kind: Kind): Entry<Summary>[];
  /** Among these, unparsed, is whatever `list` leaves out as damaged. */
  texts(owner: string, kind: Kind): { id: string; text: string }[];
  count(owner: string, kind: Kind): number;
  get(owner: string, kind: Kind, id: string): LibraryItem | undefined;
  put(owner: string, item: LibraryItem): Promise<void>;
  delete(owner: string, kind: Kind, id: string): Promise<void>;
}
