import { normalCode } from "../../shared/room/codes.ts";
import { observable } from "./observable.ts";

const SCREENS = ["home", "here", "invite", "records", "boards", "rooms"] as const;

/** How a room is drawn. `display` is for a TV or a projector, and its address ends in `#big`. */
export type Layout = "player" | "display";

/** `here` and `invite` are the set-up, `boards` is the editor, and `rooms` is the operator's. */
type Place = { screen: (typeof SCREENS)[number] } | { screen: "room"; code: string; layout?: Layout };

export type Route = Place & {
  /** Unfinished work of the screen that opened this one. It is not in the address, so a reload drops it. */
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
}

let roomsHavePaths = false;
let entry: Entry = { depth: 0, isForDialog: false };
let address = "";
const dialogs: (() => void)[] = [];
/** Where `goInstead` will go once it has left a dialog's entry. */
let pendingRoute: Route | null = null;

function read(): Route {
  const place = (roomsHavePaths ? location.pathname : "") + location.hash;
  const [, code, big] = /^[/#]r\/([^#]+)(#big)?/.exec(place) ?? [];
  if (code)
    return {
      screen: "room",
      code: normalCode(code.replace(/%20/g, "")).slice(0, 32),
      layout: big ? "display" : "player",
    };
  return { screen: SCREENS.find((screen) => location.hash === `#${screen}`) ?? "home" };
}

export function addressOf(to: Route): string {
  if (to.screen === "room") return `${roomsHavePaths ? "/" : "#"}r/${to.code}${to.layout === "display" ? "#big" : ""}`;
  if (!roomsHavePaths) return `#${to.screen}`;
  return to.screen === "home" ? "/" : `/#${to.screen}`;
}

function write(how: "pushState" | "replaceState", next: Entry, url: string): void {
  entry = next;
  history[how](next, "", url);
  address = location.href;
}

/** A file on disk has no paths, so there a room is in the fragment. */
export function startNavigation(options: { roomsHavePaths: boolean; opening?: Route }): void {
  roomsHavePaths = options.roomsHavePaths;
  entry = history.state ?? entry;
  write("replaceState", entry, options.opening ? addressOf(options.opening) : location.href);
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
    { depth: entry.depth + 1, isForDialog: false },
    addressOf(to),
  );
  route.set(to);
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
    if (to.screen !== "home") write("pushState", { depth: 1, isForDialog: false }, addressOf(to));
  } else write("replaceState", entry, addressOf(to));
  route.set(to);
}

export function goBack(): void {
  if (entry.depth > 0) history.back();
  else goInstead(HOME);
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
