import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "سرور کے ٹرمینل میں نظر آنے والا نجی لنک کھولیں۔",
  none: "ابھی کوئی کمرہ نہیں ہے۔",
  muteAll: "سب کی آواز بند",
  phases: { lobby: "شروع نہیں ہوا", playing: "جاری ہے", paused: "رکا ہے", over: "پورا ہوا" },
  empty: "یہاں کوئی نہیں ہے",
  inRoom: (code, question) => `کمرہ ${code}: ${question}`,
  show: (code) => `کمرہ ${code} بڑی اسکرین پر دکھائیں`,
  deleteRoom: (code) => `کمرہ ${code} مٹائیں`,
  forgetAll: "سارے ریکارڈ مٹائیں",
};
