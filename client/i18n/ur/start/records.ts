import type * as en from "../../en/start/records.ts";

export const records: typeof en.records = {
  title: "ریکارڈ",
  everything: "محفوظ یا لوڈ کریں",
  none: "ایک کھیل پورا کریں، فاتح کا نام یہاں آئے گا۔",
  people: "کھلاڑی",
  computers: "کمپیوٹر",
  player: "کھلاڑی",
  wins: "جیت",
  losses: "ہار",
  streak: "لگاتار جیت",
  bestStreak: "سب سے لمبا سلسلہ",
  shortestWin: "سب سے تیز جیت",
  rolls: (count) => `${count} ${count === 1 ? "چال" : "چالیں"}`,
  rivals: "آمنے سامنے",
  recent: "حالیہ کھیل",
  wonOn: (name, board) => `${name} کی جیت، بورڈ: ${board}`,
  score: (wins, losses) => `${wins} جیت · ${losses} ہار`,
  more: "اور دکھائیں",
  forget: "یہ ریکارڈ مٹائیں",
  askForget: (name) => `${name} کا ریکارڈ مٹائیں؟`,
  forgetHint: "یہ پھر واپس نہیں آئے گا۔",
};
