import { normalCode } from "../../shared/room/codes.ts";

/** `here`, `invite`, `tv` and `teams` are set-ups, `boards` is the editor, and `class`, `lesson` and `rooms` are the operator's. */
const SCREENS = [
  "home",
  "here",
  "invite",
  "tv",
  "teams",
  "records",
  "boards",
  "questions",
  "everything",
  "class",
  "lesson",
  "rooms",
] as const;

/** Where the host goes without leaving the room: its set-up, the editor, and the teams' report. */
const ROOM_PAGES = ["change", "boards", "report"] as const;
type RoomPage = (typeof ROOM_PAGES)[number];

/** How a room is drawn. `display` is for a TV or a projector, and its address ends in `#big`. */
export type Layout = "player" | "display";

/** The code of `room` may be a lesson's. `teach` is the teacher's own view of a lesson, and `progress` of a class. */
export type Place =
  | { screen: "teach"; code: string }
  | { screen: "progress"; id: string }
  | { screen: (typeof SCREENS)[number] }
  | { screen: "room"; code: string; layout?: Layout; page?: RoomPage };

/** The code in a link to a room, or in what someone typed for one. */
export function codeIn(text: string): string {
  const [, code = text] = /(?:[/#]r\/|\/(?=[^/#]+\/?(?:#|$)))([^/#?]+)/i.exec(text.replace(/^\s*\w+:\/\//, "")) ?? [];
  return normalCode(code.replace(/%20/g, "")).slice(0, 32);
}

/** A file on disk has no paths, so there `path` is empty and a room is in the fragment. */
export function placeAt(path: string, fragment: string): Place {
  const room = path.length > 1 ? path : /^#r\/[^#]+/.exec(fragment)?.[0];
  if (fragment.startsWith("#teach/")) return { screen: "teach", code: codeIn(fragment) };
  if (fragment.startsWith("#progress/")) return { screen: "progress", id: fragment.slice("#progress/".length) };
  if (!room) return { screen: SCREENS.find((screen) => fragment === `#${screen}`) ?? "home" };
  return {
    screen: "room",
    code: codeIn(room),
    layout: fragment.endsWith("#big") ? "display" : undefined,
    page: ROOM_PAGES.find((page) => fragment.endsWith(`#${page}`)),
  };
}

export function addressAt(place: Place, hasPaths: boolean): string {
  if (place.screen === "room") {
    const ending = place.page ?? (place.layout === "display" && "big");
    return `${hasPaths ? "/" : "#"}r/${place.code}${ending ? `#${ending}` : ""}`;
  }
  if (place.screen === "teach") return `/#teach/${place.code}`;
  if (place.screen === "progress") return `/#progress/${place.id}`;
  if (!hasPaths) return `#${place.screen}`;
  return place.screen === "home" ? "/" : `/#${place.screen}`;
}
