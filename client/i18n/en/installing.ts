export const installing = {
  erases: "On the Home Screen your games are safe. Here they are erased after a week away.",
  add: "Add to Home Screen",
  how: "Tap the browser's Share button, a square with an arrow, and then Add to Home Screen. From then on, open the game by its icon. It needs no network.",
  startsEmpty:
    "The app starts empty. If you have games, boards or questions here, save them to a file first, and load it in the app.",
  saveFirst: "Save what is here",
  playedBefore: "Have you played in the browser? Choose Save everything there, and load its file here.",
  bring: "Load that file",
};
