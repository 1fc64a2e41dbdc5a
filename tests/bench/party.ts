import { CLASSIC_BOARD } from "../../shared/game/boards.ts";
import { rulesFrom } from "../../shared/game/rules.ts";
import { simulate } from "../shared/party/simulate.ts";

const games = Number(process.argv[2] ?? 2000);
const four = (player: string) => [player, player, player, player];

for (const [title, cards, players] of [
  ["Classic", false, four("only rolls")],
  ["Party, played well", true, four("clever")],
  ["Party, played at random", true, four("simple")],
  ["Party, well against at random", true, ["clever", "simple"]],
  ["Party, at random against well", true, ["simple", "clever"]],
]) {
  console.log(`${title}: means of ${games} games on the classic board, by seat`);
  const seats = simulate({ board: CLASSIC_BOARD, rules: rulesFrom({ cards }) }, players, games);
  console.table(
    seats.map((seat) => Object.fromEntries(Object.entries(seat).map(([key, mean]) => [key, +mean.toFixed(3)]))),
  );
}
