import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "Abre el enlace privado que el servidor muestra en su terminal.",
  none: "Todavía no hay salas.",
  muteAll: "Silenciar todo",
  phases: { lobby: "Sin empezar", playing: "Jugando", paused: "En pausa", over: "Terminada" },
  empty: "No hay nadie",
  inRoom: (code, question) => `Sala ${code}: ${question}`,
  show: (code) => `Ver la sala ${code} en pantalla grande`,
  deleteRoom: (code) => `Borrar la sala ${code}`,
  forgetAll: "Borrar todos los resultados",
};
