import type * as en from "../en/questions.ts";

export const topics: typeof en.topics = {
  dots: "نقطے گننا",
  bonds: "جمع پوری کرنا",
  add: "جمع",
  subtract: "تفریق",
  times: "پہاڑے",
  divide: "تقسیم",
  time: "وقت بتانا",
  fractions: "کسریں",
};

export const questionChoice: typeof en.questionChoice = {
  hint: "صحیح جواب پر دو پانسوں میں سے ایک چننے کو ملتا ہے۔",
  kinds: { none: "کوئی نہیں", sums: "حساب", set: "میرے سیٹ" },
  seatKinds: { room: "باقی سب جیسے", none: "کوئی نہیں", sums: "اپنا حساب" },
  topic: "موضوع",
  upTo: "کہاں تک کے عدد",
  total: "جمع کتنی بنے",
  tables: "کون سے پہاڑے",
  divisors: "کس سے تقسیم کریں",
  whichSet: "کون سا سیٹ",
  noSets: "اپنے سوال اسپریڈشیٹ، Kahoot، Blooket، Gimkit، Quizizz، Quizlet یا Anki سے لائیں۔",
  addSet: "سیٹ شامل کریں",
  needsSet: "پہلے سوالوں کا کوئی سیٹ چنیں یا شامل کریں۔",
  unnamed: "میرے سوال",
  count: (count) => `${count} سوال`,
  rangeName: (topic, most) => `${topic}، ${most} تک`,
};

export const question: typeof en.question = {
  title: (name) => `${name} کا سوال`,
  howMany: "کتنے نقطے ہیں؟",
  dot: "نقطہ",
  spoken: {
    add: (one, other) => `${one} جمع ${other} کتنے ہوئے؟`,
    subtract: (one, other) => `${one} میں سے ${other} گئے، کتنے بچے؟`,
    times: (one, other) => `${one} ضرب ${other} کتنے ہوئے؟`,
    divide: (one, other) => `${one} تقسیم ${other} کتنے ہوئے؟`,
    bonds: (part, total) => `${part} میں کتنے جمع کریں کہ ${total} بنیں؟`,
  },
  picture: "تصویر",
  enlarge: "بڑا کریں",
  readAloud: "پڑھ کر سنائیں",
  yourAnswer: "آپ کا جواب",
  erase: "مٹائیں",
  check: "جانچیں",
  right: "صحیح!",
  twoDice: "آپ کو چننے کے لیے دو پانسے ملیں گے۔",
  wrong: "اس بار نہیں۔",
  oneDie: "ایک پانسہ پھر بھی ملے گا۔",
  answerIs: "صحیح جواب ہے",
  goOn: "آگے بڑھیں",
};

export const drawn: typeof en.drawn = {
  step: "کون سے اوقات",
  steps: { 60: "پورے گھنٹے", 30: "آدھے گھنٹے", 15: "پندرہ منٹ", 5: "پانچ منٹ" },
  upTo: "کتنے حصوں تک",
  rangeName: (most) => `کسریں، ${most} حصوں تک`,
  time: "کتنے بجے ہیں؟",
  fractions: "کتنا حصہ رنگا ہوا ہے؟",
  names: { clock: "گھڑی", circle: "دائرہ", bar: "پٹی" },
  pointsAt: (number) => `${number} پر`,
  between: (one, next) => `${one} اور ${next} کے درمیان`,
  hands: (short, long) => `چھوٹی سوئی ${short} ہے۔ بڑی سوئی ${long} ہے۔`,
  parts: (shape, parts) => `${shape}، برابر حصوں میں: ${parts}۔`,
  part: { shaded: "رنگا", plain: "سفید" },
};

export const practice: typeof en.practice = {
  score: (right, asked) => `${asked} میں سے ${right} صحیح`,
  perfect: "سب صحیح۔ شاباش!",
  revise: "انہیں پھر دیکھ لیں",
  learned: "کھیلتے کھیلتے سیکھا",
  known: "پہلی بار میں صحیح",
};
