import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "Abre el enlace privado que el servidor muestra en su terminal.",
  none: "Todavía no hay salas.",
  classRooms: "Salas de la clase",
  otherRooms: "Otras salas",
  muteAll: "Silenciar todo",
  phases: { lobby: "Sin empezar", playing: "Jugando", paused: "En pausa", over: "Terminada" },
  empty: "No hay nadie",
  inRoom: (code, question) => `Sala ${code}: ${question}`,
  show: (code) => `Ver la sala ${code} en pantalla grande`,
  reopen: (code) => `Dejar entrar a más gente en la sala ${code}`,
  reopenHint: "La partida termina, cada quien conserva su lugar y los de los robots quedan libres.",
  deleteRoom: (code) => `Borrar la sala ${code}`,
  deleteClass: "Borrar las salas de la clase",
  deleteClassHint: "Sus partidas terminan y sus tarjetas dejan de servir.",
  forgetAll: "Borrar todos los resultados",
};
