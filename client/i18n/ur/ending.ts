import type * as en from "../en/ending.ts";

export const ending: typeof en.ending = {
  champion: (name) => `مقابلے میں ${name} کی جیت!`,
  furthest: "آخری دور کے بعد سب سے آگے",
  place: (place) => `مقام ${place}`,
  nextGame: "اگلا کھیل",
  askEndMatch: "یہ مقابلہ ختم کریں؟",
  endMatchHint: "اسے کوئی نہیں جیتے گا۔ مکمل کھیل ریکارڈ میں رہیں گے۔",
  beginsAgain: "اگلا کھیل خود ہی شروع ہوگا۔",
  waitFor: (name) => `اگلا کھیل ${name} کے ہاتھ میں ہے۔`,
  board: "آخری بورڈ",
  answers: "میرے جواب",
  report: "رپورٹ",
};

export const awards: typeof en.awards = {
  climb: "سب سے لمبی چڑھائی",
  slide: "سب سے بہادر پھسلن",
  comeback: "سب سے بڑی واپسی",
  sixes: "سب سے زیادہ چھکے",
  bumps: "سب سے زیادہ ٹکر",
  leader: "سب سے دیر تک آگے",
  ladders: "سیڑھیوں کے استاد",
  snakes: "سانپ کے سوار",
  explorer: "کھوجی",
  dodger: "سانپوں کو چکمہ",
  roller: "پانسے کے استاد",
  patient: "صبر کا انعام",
  supporter: "اچھا ساتھی",
  sport: "کھیل کا جذبہ",
};

export const feats: typeof en.feats = {
  climb: (count) => `${count} خانے اوپر`,
  slide: (count) => `${count} خانے نیچے`,
  comeback: (count) => `${count} پیچھے سے سب سے آگے`,
  sixes: (count) => `${count} بار چھکا`,
  bumps: (count) => `${count} بار گوٹی کاٹی`,
  leader: (count) => `${count} چال تک آگے`,
  ladders: (count) => `${count} بار سیڑھی چڑھی`,
  snakes: (count) => `${count} بار سانپ کی سواری`,
  explorer: (square) => `خانہ ${square} تک کا سفر`,
  dodger: "ایک بھی سانپ نہیں",
  roller: (count) => `${count} بار پانسہ پھینکا`,
  patient: (count) => `${count} چال تک انتظار`,
  supporter: (count) => `دوسروں کی ${count} چال میں ساتھ`,
  sport: "آخر تک ساتھ",
};
