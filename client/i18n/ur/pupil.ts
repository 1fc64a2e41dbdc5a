import type * as en from "../en/pupil.ts";

export const pupil: typeof en.pupil = {
  whoAreYou: "آپ کا نام کیا ہے؟",
  tapName: "اپنا نام دبائیں",
  orType: "فہرست میں نہیں ہیں؟ اپنا نام لکھیں۔",
  name: "آپ کا نام",
  removed: "استاد سے کہیں کہ آپ کو واپس آنے دیں۔",
  youAreIn: "آپ شامل ہو گئے!",
  waiting: "استاد کے تیار ہوتے ہی کھیل شروع ہو گا۔",
  notMe: "یہ میں نہیں",
  who: "اس آلے پر کون ہے",
  add: "اس آلے پر کسی اور کو شامل کریں",
  backTo: (code) => `سبق ${code} میں واپس جائیں`,
  eyes: "توجہ استاد کی طرف",
  wellPlayed: "شاباش!",
  ownScore: (right, answered) => `${answered} میں سے آپ کے ${right} جواب درست رہے۔`,
  classScore: (right) => `پوری جماعت کے ${right} جواب درست رہے۔`,
  nextCode: "کوئی اور کوڈ ہے؟",
};
