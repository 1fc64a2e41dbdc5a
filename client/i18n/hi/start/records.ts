import type * as en from "../../en/start/records.ts";

export const records: typeof en.records = {
  title: "रिकॉर्ड",
  everything: "सहेजें या लोड करें",
  none: "एक खेल पूरा करें, विजेता का नाम यहाँ दिखेगा।",
  people: "खिलाड़ी",
  computers: "कंप्यूटर",
  player: "खिलाड़ी",
  wins: "जीत",
  losses: "हार",
  streak: "लगातार जीत",
  bestStreak: "सबसे लंबा सिलसिला",
  shortestWin: "सबसे तेज़ जीत",
  rolls: (count) => `${count} ${count === 1 ? "चाल" : "चालें"}`,
  rivals: "आमने-सामने",
  recent: "हाल के खेल",
  wonOn: (name, board) => `${name} की जीत, बोर्ड: ${board}`,
  score: (wins, losses) => `${wins} जीत · ${losses} हार`,
  more: "और दिखाएँ",
  forget: "यह रिकॉर्ड मिटाएँ",
  askForget: (name) => `${name} का रिकॉर्ड मिटाएँ?`,
  forgetHint: "यह फिर वापस नहीं आएगा।",
};
