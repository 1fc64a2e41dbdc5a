import type * as en from "../../en/start/records.ts";

export const records: typeof en.records = {
  title: "Resultados",
  everything: "Guardar o cargar",
  none: "Termina una partida y aquí verás quién ganó.",
  people: "Jugadores",
  computers: "Robots",
  player: "Nombre",
  wins: "Ganó",
  losses: "Perdió",
  streak: "Racha",
  bestStreak: "Mejor racha",
  shortestWin: "Victoria más corta",
  rolls: (count) => (count === 1 ? "1 tirada" : `${count} tiradas`),
  rivals: "Cara a cara",
  recent: "Últimas partidas",
  wonOn: (name, board) => `${name} ganó en ${board}`,
  score: (wins, losses) => `Ganó ${wins} de ${wins + losses}`,
  more: "Ver más",
  forget: "Borrar estos resultados",
  askForget: (name) => `¿Borrar los resultados de ${name}?`,
  forgetHint: "No se puede deshacer.",
};
