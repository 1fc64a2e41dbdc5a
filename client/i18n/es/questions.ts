import type * as en from "../en/questions.ts";

export const topics: typeof en.topics = {
  dots: "Contar puntos",
  bonds: "Completar sumas",
  add: "Sumar",
  subtract: "Restar",
  times: "Multiplicar",
  divide: "Dividir",
  time: "Leer la hora",
  fractions: "Fracciones",
};

export const questionChoice: typeof en.questionChoice = {
  hint: "Quien acierta elige entre dos dados.",
  kinds: { none: "Ninguna", sums: "Cálculo", set: "Mis listas" },
  seatKinds: { room: "Como los demás", none: "Ninguna", sums: "Cálculo propio" },
  topic: "Tema",
  upTo: "Números hasta",
  total: "Parejas que suman",
  tables: "Qué tablas",
  divisors: "Dividir entre",
  whichSet: "Qué lista",
  noSets: "Trae tus preguntas de una hoja de cálculo, Kahoot, Blooket, Gimkit, Quizizz, Quizlet o Anki.",
  addSet: "Añadir una lista",
  needsSet: "Primero elige o añade una lista de preguntas.",
  unnamed: "Mis preguntas",
  count: (count) => (count === 1 ? "1 pregunta" : `${count} preguntas`),
  rangeName: (topic, most) => `${topic} hasta ${most}`,
};

export const question: typeof en.question = {
  title: (name) => `Pregunta para ${name}`,
  howMany: "¿Cuántos puntos hay?",
  dot: "punto",
  spoken: {
    add: (one, other) => `¿Cuánto es ${one} más ${other}?`,
    subtract: (one, other) => `¿Cuánto es ${one} menos ${other}?`,
    times: (one, other) => `¿Cuánto es ${one} por ${other}?`,
    divide: (one, other) => `¿Cuánto es ${one} entre ${other}?`,
    bonds: (part, total) => `¿Cuánto le falta a ${part} para llegar a ${total}?`,
  },
  picture: "Imagen",
  enlarge: "Ampliar",
  readAloud: "Leer en voz alta",
  yourAnswer: "Tu respuesta",
  erase: "Borrar",
  check: "Comprobar",
  right: "¡Correcto!",
  twoDice: "Podrás elegir entre dos dados.",
  wrong: "Esta vez no.",
  oneDie: "Aun así tiras un dado.",
  answerIs: "La respuesta es",
  goOn: "Seguir",
};

export const drawn: typeof en.drawn = {
  step: "Qué horas",
  steps: { 60: "En punto", 30: "Medias horas", 15: "Cuartos de hora", 5: "Cinco minutos" },
  upTo: "Máximo de partes",
  rangeName: (most) => `Fracciones, hasta ${most} partes`,
  time: "¿Qué hora es?",
  fractions: "¿Qué fracción está coloreada?",
  names: { clock: "Reloj", circle: "Círculo", bar: "Barra" },
  pointsAt: (number) => `señala el ${number}`,
  between: (one, next) => `está entre el ${one} y el ${next}`,
  hands: (short, long) => `La aguja corta ${short}. La aguja larga ${long}.`,
  parts: (shape, parts) => `${shape} en partes iguales: ${parts}.`,
  part: { shaded: "coloreada", plain: "blanca" },
};

export const practice: typeof en.practice = {
  score: (right, asked) => `${right} de ${asked} bien`,
  perfect: "¡Todas bien! ¡Buen trabajo!",
  revise: "Para repasar",
  learned: "Aprendido por el camino",
  known: "Bien a la primera",
};
