import type { Character } from "../../../../shared/room/looks.ts";

export const common = {
  title: "Snakes and Ladders",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  done: "Done",
  delete: "Delete",
  home: "Home",
  language: "Language",
  sound: "Sound",
  fullScreen: "Full screen",
  loading: "One moment…",
  justNow: "just now",
  ownBoard: "My board",
  comma: ", ",
  room: (code: string): string => `Room ${code}`,
  lesson: (code: string): string => `Lesson ${code}`,
  print: "Print",
  allMuted: "Sound is turned off on every device.",
};

export const characters: Record<Character, string> = {
  fox: "Fox",
  frog: "Frog",
  rabbit: "Rabbit",
  owl: "Owl",
  cat: "Cat",
  elephant: "Elephant",
  bear: "Bear",
  chick: "Chick",
  robot: "Robot",
  bolt: "Bolt",
  gizmo: "Gizmo",
};

export const trouble = {
  offline: "Connection lost. Trying again…",
  blocked: "This browser blocks storage. You can play, but nothing will be remembered here.",
  full: "This browser's storage is full. You can play, but nothing new will be remembered here.",
  setsNotKept:
    "Question sets are not being kept safely: this browser's storage for them is blocked or full. You can still play.",
  damaged: "Some saved data was damaged. It has been set aside, and the rest is safe.",
  cannotSave: "The server cannot save: its disk may be full. Play goes on when it can.",
  unsent: "Your latest changes have not reached the server yet. Keep this page open.",
  bothKept: "That was also changed somewhere else, so both versions are kept.",
  notDeleted: "That was changed somewhere else, so it has not been deleted.",
  crashed: "Oops, something went wrong",
  gameIsSafe: "Your game is saved.",
  reload: "Back to the game",
  gone: "This game is no longer saved here.",
};
