/** The answer in the making. It outlives the panel, which steps aside for its player's turn and between games. */
export const draft = { id: "", text: "", isSent: false };
