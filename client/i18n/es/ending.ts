import type * as en from "../en/ending.ts";

export const ending: typeof en.ending = {
  champion: (name) => `¡${name} gana el torneo!`,
  furthest: "Llegó más lejos en la última ronda",
  place: (place) => `Puesto ${place}`,
  nextGame: "Siguiente partida",
  askEndMatch: "¿Terminar este torneo?",
  endMatchHint: "No lo gana nadie. Las partidas terminadas siguen en los resultados.",
  beginsAgain: "La siguiente partida empieza sola.",
  waitFor: (name) => `${name} puede empezar otra.`,
  board: "Tablero final",
  answers: "Mis respuestas",
  report: "Informe",
};

export const awards: typeof en.awards = {
  climb: "La mayor subida",
  slide: "Bajada más valiente",
  comeback: "La mayor remontada",
  sixes: "Más seises",
  bumps: "Más choques",
  leader: "Más tiempo delante",
  ladders: "As de las escaleras",
  snakes: "Jinete de serpientes",
  explorer: "Gran aventura",
  dodger: "A salvo",
  roller: "As del dado",
  patient: "Premio a la paciencia",
  supporter: "Buena compañía",
  sport: "Espíritu deportivo",
};

export const feats: typeof en.feats = {
  climb: (count) => `Subió ${count} ${count === 1 ? "casilla" : "casillas"}`,
  slide: (count) => `Bajó ${count} ${count === 1 ? "casilla" : "casillas"}`,
  comeback: (count) => `De ${count} por detrás a ir delante`,
  sixes: (count) => `${count} ${count === 1 ? "seis" : "seises"}`,
  bumps: (count) => `${count} ${count === 1 ? "choque" : "choques"}`,
  leader: (count) => `Delante durante ${count} ${count === 1 ? "tirada" : "tiradas"}`,
  ladders: (count) => `Subió ${count} ${count === 1 ? "escalera" : "escaleras"}`,
  snakes: (count) => `Montó ${count} ${count === 1 ? "serpiente" : "serpientes"}`,
  explorer: (square) => `Llegó a la casilla ${square}`,
  dodger: "Ni una serpiente",
  roller: (count) => `Hizo ${count} ${count === 1 ? "tirada" : "tiradas"}`,
  patient: (count) => `Esperó ${count} ${count === 1 ? "tirada" : "tiradas"}`,
  supporter: (count) => `Acompañó a los demás en ${count} ${count === 1 ? "tirada" : "tiradas"}`,
  sport: "Presente hasta el final",
};
