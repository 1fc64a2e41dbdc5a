import type * as en from "../en/party.ts";

export const cards: typeof en.cards = {
  names: { step: "कदम", two: "दो पासे", shield: "ढाल", nudge: "धक्का", banana: "केला" },
  hints: {
    step: "पासा फेंकने की जगह 1, 2 या 3 चलें।",
    two: "दो पासे फेंकें और एक चुनें।",
    shield: "एक साँप, धक्के या केले से बचाती है।",
    nudge: "किसी को 1, 2 या 3 खाने पीछे करें।",
    banana: "इसे छिपाएँ। जो रुके, एक पंक्ति फिसले।",
  },
  rule: "पासा फेंकने से पहले एक पत्ता चलें। 1, 2, साँप या केले पर नया पत्ता मिलता है, हाथ में तीन तक।",
  hand: "आपके पत्ते",
  play: "पत्ता चलें",
  noUse: "यह पत्ता अभी काम का नहीं।",
  howFar: "कितने खाने",
  whom: "किसे",
  earlier: "पीछे का खाना",
  later: "आगे का खाना",
  slip: (from, to) => `${from} से ${to} पर`,
  held: (count) => `पत्ते: ${count}।`,
  shielded: "ढाल लगी है",
  plays: (name, card) => `${name} का पत्ता: ${card}!`,
  place: (move, moves) => `${moves} में से चाल ${move}`,
  moments: {
    nudge: (name) => `पीछे चलो, ${name}!`,
    slip: (name) => `अरे रे, ${name}!`,
    block: (name) => `${name} की गोटी बच गई!`,
    draw: (name) => `${name} को एक पत्ता`,
  },
};

export const cardMoves: typeof en.cardMoves = {
  step: (name, steps) => `${name} ने ${steps} कदम का पत्ता चला`,
  two: (name) => `${name} ने दो पासों का पत्ता चला।`,
  shield: (name) => `${name} ने ढाल लगाई।`,
  banana: (name) => `${name} ने केला छिपाया।`,
  nudge: (name, rival, from, to) => `${name} ने ${rival} को ${from} से ${to} पर धकेला।`,
  slip: (name, owners, from, to) => `${name} की गोटी ${owners} के केले पर ${from} से ${to} पर फिसली।`,
  climb: (name, from, to) => `${name} की गोटी ${from} से ${to} पर चढ़ी।`,
  slide: (name, from, to) => `${name} की गोटी ${from} से ${to} पर फिसली।`,
  draw: (name) => `${name} को एक पत्ता मिला।`,
  blockedSnake: (name) => `${name} की ढाल ने साँप को रोका।`,
  blockedNudge: (name, rival) => `${name} की ढाल ने ${rival} का धक्का रोका।`,
  blockedBanana: (name, owners) => `${name} की ढाल ने ${owners} के केले से बचाया।`,
};

export const cardAwards: typeof en.cardAwards = {
  banana: "केले का कमाल",
  nudge: "धक्कों के उस्ताद",
  shield: "सबसे पक्की ढाल",
  cards: "पत्तों के उस्ताद",
};

export const cardFeats: typeof en.cardFeats = {
  banana: (count) => `${count} बार फिसलाया`,
  nudge: (count) => `${count} बार धकेला`,
  shield: (count) => `ढाल ने ${count} बार बचाया`,
  cards: (count) => `${count} बार पत्ता चला`,
  leader: (count) => `${count} चाल तक आगे`,
  roller: (count) => `${count} बार चाल चली`,
  patient: (count) => `${count} चाल तक इंतज़ार`,
  supporter: (count) => `दूसरों की ${count} चाल में साथ`,
};
