import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "سرور کے ٹرمینل میں نظر آنے والا نجی لنک کھولیں۔",
  none: "ابھی کوئی کمرہ نہیں ہے۔",
  classRooms: "جماعت کے کمرے",
  otherRooms: "دوسرے کمرے",
  muteAll: "سب کی آواز بند",
  phases: { lobby: "شروع نہیں ہوا", playing: "جاری ہے", paused: "رکا ہے", over: "پورا ہوا" },
  empty: "یہاں کوئی نہیں ہے",
  inRoom: (code, question) => `کمرہ ${code}: ${question}`,
  show: (code) => `کمرہ ${code} بڑی اسکرین پر دکھائیں`,
  reopen: (code) => `کمرہ ${code} میں اور کھلاڑی آنے دیں`,
  reopenHint: "کھیل ختم ہو گا، کھلاڑیوں کی جگہیں رکھی رہیں گی اور کمپیوٹر کی جگہیں خالی ہو جائیں گی۔",
  deleteRoom: (code) => `کمرہ ${code} مٹائیں`,
  deleteClass: "جماعت کے کمرے مٹائیں",
  deleteClassHint: "ان کے کھیل ختم ہو جائیں گے اور کارڈ نہیں چلیں گے۔",
  forgetAll: "سارے ریکارڈ مٹائیں",
};
