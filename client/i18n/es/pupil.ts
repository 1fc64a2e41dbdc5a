import type * as en from "../en/pupil.ts";

export const pupil: typeof en.pupil = {
  whoAreYou: "¿Cómo te llamas?",
  tapName: "Toca tu nombre",
  orType: "¿No estás en la lista? Escribe tu nombre.",
  name: "Tu nombre",
  removed: "Pide a tu docente que te deje volver.",
  youAreIn: "¡Ya estás dentro!",
  waiting: "El juego empieza cuando lo diga tu docente.",
  notMe: "No soy yo",
  who: "Quién usa este dispositivo",
  add: "Añadir a alguien en este dispositivo",
  backTo: (code) => `Volver a la clase ${code}`,
  eyes: "Mira a tu docente",
  wellPlayed: "¡Bien jugado!",
  ownScore: (right, answered) => `Acertaste ${right} de ${answered}.`,
  classScore: (right) => `Toda la clase acertó ${right}.`,
  nextCode: "¿Tienes otro código?",
};
