export const operator = {
  howToEnter: "Open the private link that the server shows in its terminal.",
  none: "There are no rooms yet.",
  muteAll: "Mute every device",
  phases: { lobby: "Not begun", playing: "Playing", paused: "Paused", over: "Finished" },
  empty: "Nobody is here",
  inRoom: (code: string, question: string): string => `Room ${code}: ${question}`,
  show: (code: string): string => `Show room ${code} on the big screen`,
  deleteRoom: (code: string): string => `Delete room ${code}`,
  forgetAll: "Delete all records",
};
