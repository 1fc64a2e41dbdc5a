import type * as en from "../en/review.ts";

export const story: typeof en.story = {
  chart: "Opciones de ganar, tirada a tirada",
  turningPoint: "Momento clave",
  snake: (square, name, before, after) => `La serpiente del ${square} llevó a ${name} del ${before} al ${after}.`,
  ladder: (square, name, before, after) => `La escalera del ${square} llevó a ${name} del ${before} al ${after}.`,
  bump: (others, name, before, after) => `Chocar con ${others} llevó a ${name} del ${before} al ${after}.`,
  roll: (die, name, before, after) => `Un ${die} llevó a ${name} del ${before} al ${after}.`,
  working: "Calculando las opciones…",
  replay: "Repetición",
  earlier: "Tirada anterior",
  later: "Tirada siguiente",
  place: (roll, rolls) => `Tirada ${roll} de ${rolls}`,
  beginning: "Todos están en la salida.",
};

export const fairness: typeof en.fairness = {
  rolls: (count) => (count === 1 ? "1 tirada" : `${count} tiradas`),
  times: (face, count) => `Veces que salió el ${face}: ${count}`,
  together: (count) => (count === 1 ? "1 tirada en total" : `Las ${count} tiradas juntas`),
  tooFew: (needed) => `Son pocas tiradas para saberlo. Hacen falta al menos ${needed}.`,
  verdicts: { usual: "Nada raro.", unusual: "Es raro, pero pasa.", rare: "¡Muy raro!" },
  asUneven: (percent) => `Un dado justo sale así de desigual, o más, el ${percent} de las veces.`,
  smallSample:
    "La línea de rayas marca un reparto igual. Una partida tiene pocas tiradas: es normal ver barras desiguales, y un dado un poco injusto no se notaría.",
  bothDice: "Cuentan los dos dados, se elijan o no.",
  everyRoll: "Todas las tiradas",
  notPicked: (die) => `El otro dado era un ${die}.`,
};
