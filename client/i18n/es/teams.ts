import type * as en from "../en/teams.ts";

export const teams: typeof en.teams = {
  whatClassHas: "¿Qué hay en tu aula?",
  oneScreen: "Una pantalla",
  oneScreenHint: "Los equipos responden en pizarritas o con la mano",
  devices: "También dispositivos",
  devicesHint: "Los alumnos se unen y responden en tabletas o móviles",
  unreached: "Aún no ha conectado ningún dispositivo.",
  useOneScreen: "Jugar en una sola pantalla",
  title: "Equipos en una pantalla",
  howMany: "Cuántos equipos",
  needsProgram: "Si los alumnos tienen dispositivos, el programa Serpientes y escaleras puede dar la clase en ellos.",
  everyoneAnswers: "¡Todos responden y luego lo enseñan!",
  reveal: "Mostrar",
  skip: "Saltar",
  whoWasRight: "¿Qué equipos acertaron?",
  right: "Acertó",
  wrong: "No acertó",
  toDice: "A los dados",
  correct: "Corregir los aciertos",
  otherDie: "Otro dado",
  takeDie: "Mover",
};
