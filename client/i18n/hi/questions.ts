import type * as en from "../en/questions.ts";

export const topics: typeof en.topics = {
  dots: "बिंदियाँ गिनना",
  bonds: "जोड़ पूरा करना",
  add: "जोड़",
  subtract: "घटाव",
  times: "पहाड़े",
  divide: "भाग",
  time: "घड़ी देखना",
  fractions: "भिन्न",
};

export const questionChoice: typeof en.questionChoice = {
  hint: "सही जवाब पर दो पासों में से एक चुनने को मिलता है।",
  kinds: { none: "कोई नहीं", sums: "गणित", set: "मेरे सेट" },
  seatKinds: { room: "बाकी सब जैसे", none: "कोई नहीं", sums: "अपना गणित" },
  topic: "विषय",
  upTo: "कहाँ तक की संख्याएँ",
  total: "जोड़ कितना बने",
  tables: "कौन से पहाड़े",
  divisors: "किससे भाग दें",
  whichSet: "कौन सा सेट",
  noSets: "अपने सवाल स्प्रेडशीट, Kahoot, Blooket, Gimkit, Quizizz, Quizlet या Anki से लाएँ।",
  addSet: "सेट जोड़ें",
  needsSet: "पहले सवालों का कोई सेट चुनें या जोड़ें।",
  unnamed: "मेरे सवाल",
  count: (count) => `${count} सवाल`,
  rangeName: (topic, most) => `${topic}, ${most} तक`,
};

export const question: typeof en.question = {
  title: (name) => `${name} का सवाल`,
  howMany: "कितनी बिंदियाँ हैं?",
  dot: "बिंदी",
  spoken: {
    add: (one, other) => `${one} और ${other} कितने हुए?`,
    subtract: (one, other) => `${one} में से ${other} गए, कितने बचे?`,
    times: (one, other) => `${one} गुणा ${other} कितने हुए?`,
    divide: (one, other) => `${one} भाग ${other} कितने हुए?`,
    bonds: (part, total) => `${part} में कितने जोड़ें कि ${total} बनें?`,
  },
  picture: "चित्र",
  enlarge: "बड़ा करें",
  readAloud: "पढ़कर सुनाएँ",
  yourAnswer: "आपका जवाब",
  erase: "मिटाएँ",
  check: "जाँचें",
  right: "सही!",
  twoDice: "आपको चुनने के लिए दो पासे मिलेंगे।",
  wrong: "इस बार नहीं।",
  oneDie: "एक पासा फिर भी मिलेगा।",
  answerIs: "सही जवाब है",
  goOn: "आगे बढ़ें",
};

export const drawn: typeof en.drawn = {
  step: "कौन से समय",
  steps: { 60: "पूरे घंटे", 30: "आधे घंटे", 15: "पंद्रह मिनट", 5: "पाँच मिनट" },
  upTo: "कितने हिस्सों तक",
  rangeName: (most) => `भिन्न, ${most} हिस्सों तक`,
  time: "कितने बजे हैं?",
  fractions: "कितना हिस्सा रंगा है?",
  names: { clock: "घड़ी", circle: "गोला", bar: "पट्टी" },
  pointsAt: (number) => `${number} पर`,
  between: (one, next) => `${one} और ${next} के बीच`,
  hands: (short, long) => `छोटी सुई ${short} है। बड़ी सुई ${long} है।`,
  parts: (shape, parts) => `${shape}, बराबर हिस्सों में: ${parts}।`,
  part: { shaded: "रंगा", plain: "सफ़ेद" },
};

export const practice: typeof en.practice = {
  score: (right, asked) => `${asked} में से ${right} सही`,
  perfect: "सब सही। शाबाश!",
  revise: "इन्हें फिर देख लें",
  learned: "खेलते-खेलते सीखा",
  known: "पहली बार में सही",
};
