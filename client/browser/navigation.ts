import { addressAt, type Place, placeAt } from "./address.ts";
import { observable } from "./observable.ts";

export type { Layout } from "./address.ts";

export type Route = Place & {
  /** Unfinished work of the screen that opened this one. It is kept in the history, and so outlives a reload. */
  draft?: unknown;
  /** The `draft` of the screen that Back has just left. */
  returned?: unknown;
};

export const HOME: Route = { screen: "home" };
export const route = observable<Route>(HOME);

/** `depth` counts this app's entries below. A dialog's entry is there so that Back closes the dialog. */
interface Entry {
  depth: number;
  isForDialog: boolean;
  draft?: unknown;
}

let roomsHavePaths = false;
let entry: Entry = { depth: 0, isForDialog: false };
let address = "";
const dialogs: (() => void)[] = [];
/** Where `goInstead` will go once it has left a dialog's entry. */
let pendingRoute: Route | null = null;

function read(): Route {
  return { ...placeAt(roomsHavePaths ? location.pathname : "", location.hash), draft: entry.draft };
}

export function addressOf(to: Route): string {
  return addressAt(to, roomsHavePaths);
}

function write(how: "pushState" | "replaceState", next: Entry, url: string): void {
  entry = next;
  history[how](next, "", url);
  address = location.href;
}

export function startNavigation(options: { roomsHavePaths: boolean; opening?: Route }): void {
  roomsHavePaths = options.roomsHavePaths;
  entry = history.state ?? entry;
  write("replaceState", entry, addressOf(options.opening ?? read()));
  route.set(read());

  addEventListener("popstate", () => {
    const leftDepth = entry.depth;
    const leftDialogEntry = entry.isForDialog && address === location.href;
    entry = history.state ?? { depth: entry.depth + 1, isForDialog: false };
    address = location.href;
    if (pendingRoute) return goInstead(pendingRoute);
    const returned = entry.depth === leftDepth - 1 ? route.get().draft : undefined;
    if (!leftDialogEntry) return route.set({ ...read(), returned });
    const close = dialogs.pop();
    if (close) close();
    else history.back();
    if (dialogs.length > 0) pushDialogEntry();
  });
}

export function go(to: Route): void {
  write(
    entry.isForDialog ? "replaceState" : "pushState",
    { depth: entry.depth + 1, isForDialog: false, draft: to.draft },
    addressOf(to),
  );
  route.set(to);
}

/** Opens a screen that a set-up leads to. From a room's set-up it opens inside the room, so the host stays there. */
export function visit(page: "boards", draft: unknown): void {
  const from = route.get();
  go(from.screen === "room" ? { screen: "room", code: from.code, page, draft } : { screen: page, draft });
}

/** For leaving a screen that Back should not return to. */
export function goInstead(to: Route): void {
  if (entry.isForDialog) {
    if (!pendingRoute) history.back();
    pendingRoute = to;
    return;
  }
  pendingRoute = null;
  if (entry.depth === 0) {
    write("replaceState", entry, addressOf(HOME));
    if (to.screen !== "home") write("pushState", { depth: 1, isForDialog: false, draft: to.draft }, addressOf(to));
  } else write("replaceState", { ...entry, draft: to.draft }, addressOf(to));
  route.set(to);
}

/** A page that was opened by its link has nothing below it, so the browser's Back would leave the game unnoticed. */
export function putHomeBelow(): void {
  if (entry.depth === 0) goInstead(route.get());
}

export function goBack(): void {
  const from = route.get();
  if (entry.depth > 0) history.back();
  else goInstead(from.screen === "room" && from.page ? { screen: "room", code: from.code } : HOME);
}

/** Goes back, and returns a changed draft to the screen that it came from. */
export function goBackWith(draft: unknown): void {
  route.set({ ...route.get(), draft });
  goBack();
}

function pushDialogEntry(): void {
  if (!entry.isForDialog) write("pushState", { ...entry, isForDialog: true }, location.href);
}

/** Lets the Back button close a dialog. Returns a function to call when it has closed some other way. */
export function closeOnBack(close: () => void): () => void {
  pushDialogEntry();
  dialogs.push(close);
  return () => {
    if (dialogs.includes(close)) dialogs.splice(dialogs.indexOf(close), 1);
  };
}
