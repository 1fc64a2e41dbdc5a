import type * as en from "../en/party.ts";

export const cards: typeof en.cards = {
  names: { step: "Paso", two: "Dos dados", shield: "Escudo", nudge: "Empujón", banana: "Plátano" },
  hints: {
    step: "Avanza 1, 2 o 3, en vez de tirar.",
    two: "Tira dos dados y elige uno.",
    shield: "Para una serpiente, un empujón o un plátano.",
    nudge: "Haz retroceder a un rival 1, 2 o 3.",
    banana: "Escóndelo. Quien lo pise baja una fila.",
  },
  rule: "Juega una carta antes de tirar. Con un 1, un 2, una serpiente o un plátano robas otra, hasta tener tres.",
  hand: "Tus cartas",
  play: "Jugar carta",
  noUse: "Esta carta no sirve ahora.",
  howFar: "Cuántas casillas",
  whom: "Qué rival",
  earlier: "Una casilla anterior",
  later: "Una casilla posterior",
  slip: (from, to) => `Del ${from} al ${to}`,
  held: (count) => `Cartas: ${count}.`,
  shielded: "Con escudo",
  plays: (name, card) => `¡${name} juega ${card}!`,
  place: (move, moves) => `Jugada ${move} de ${moves}`,
  moments: {
    nudge: (name) => `¡Atrás, ${name}!`,
    slip: (name) => `¡Uy, ${name}!`,
    block: (name) => `¡${name} se salva!`,
    draw: (name) => `Una carta para ${name}`,
  },
};

export const cardMoves: typeof en.cardMoves = {
  step: (name, steps) => `${name} jugó un Paso de ${steps}`,
  two: (name) => `${name} jugó Dos dados.`,
  shield: (name) => `${name} se puso un escudo.`,
  banana: (name) => `${name} escondió un plátano.`,
  nudge: (name, rival, from, to) => `${name} empujó a ${rival} del ${from} al ${to}.`,
  slip: (name, owners, from, to) => `${name} resbaló del ${from} al ${to} con el plátano de ${owners}.`,
  climb: (name, from, to) => `${name} subió del ${from} al ${to}.`,
  slide: (name, from, to) => `${name} bajó del ${from} al ${to}.`,
  draw: (name) => `${name} robó una carta.`,
  blockedSnake: (name) => `El escudo de ${name} paró a la serpiente.`,
  blockedNudge: (name, rival) => `El escudo de ${name} paró el empujón de ${rival}.`,
  blockedBanana: (name, owners) => `El escudo de ${name} paró el plátano de ${owners}.`,
};

export const cardAwards: typeof en.cardAwards = {
  banana: "Plátano de oro",
  nudge: "As del empujón",
  shield: "La mejor defensa",
  cards: "As de las cartas",
};

export const cardFeats: typeof en.cardFeats = {
  banana: (count) => `Resbalones causados: ${count}`,
  nudge: (count) => `Empujones: ${count}`,
  shield: (count) => `Paradas del escudo: ${count}`,
  cards: (count) => `Cartas jugadas: ${count}`,
  leader: (count) => `Jugadas en cabeza: ${count}`,
  roller: (count) => `Jugadas hechas: ${count}`,
  patient: (count) => `Jugadas de espera: ${count}`,
  supporter: (count) => `Jugadas de los demás: ${count}`,
};
