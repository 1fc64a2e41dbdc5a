export const hosting = {
  stop: "Stop hosting",
  stopHint: "Every game is saved. Nobody can play until you start the program again.",
  stopped: "Hosting has stopped, and every game is saved. You can close this page.",
  wrongLink: "That private link is incomplete or out of date, so it was not used.",
};
