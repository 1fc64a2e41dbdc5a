// The classic game in the fewest steps, for the servers that are compared with this one.
const JUMPS = JSON.parse(process.argv[2]);
const LAST = 100;

export const newGame = () => ({ squares: [0, 0, 0, 0], turn: 0, rollNo: 0, die: 0 });

/** Changes `game` in place. The roll after a win begins a new game. */
export function play(game, die) {
  const { squares, turn } = game;
  if (squares[turn] === LAST) {
    for (let seat = 0; seat < squares.length; seat++) squares[seat] = 0;
    game.rollNo = 0;
  }
  const landed = squares[turn] + die;
  if (landed <= LAST) squares[turn] = JUMPS[landed] ?? landed;
  if (die !== 6 && squares[turn] !== LAST) game.turn = (turn + 1) % squares.length;
  game.die = die;
  game.rollNo++;
}

export const anyDie = () => 1 + Math.floor(Math.random() * 6);
