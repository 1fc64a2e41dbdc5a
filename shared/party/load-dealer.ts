/** The cards' rules and computers, which a Referee in a page fetches only for a game that has cards. */
export let dealer: typeof import("./dealer.ts");

export async function loadDealer(): Promise<void> {
  dealer = await import("./dealer.ts");
}
