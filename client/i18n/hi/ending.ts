import type * as en from "../en/ending.ts";

export const ending: typeof en.ending = {
  champion: (name) => `मुकाबले में ${name} की जीत!`,
  furthest: "आखिरी दौर के बाद सबसे आगे",
  place: (place) => `स्थान ${place}`,
  nextGame: "अगला खेल",
  askEndMatch: "यह मुकाबला ख़त्म करें?",
  endMatchHint: "इसे कोई नहीं जीतेगा। पूरे हो चुके खेल रिकॉर्ड में रहेंगे।",
  beginsAgain: "अगला खेल अपने आप शुरू होगा।",
  waitFor: (name) => `अगला खेल ${name} के हाथ में है।`,
  board: "आखिरी बोर्ड",
  answers: "मेरे जवाब",
  report: "रिपोर्ट",
};

export const awards: typeof en.awards = {
  climb: "सबसे लंबी चढ़ाई",
  slide: "सबसे बहादुर फिसलन",
  comeback: "सबसे बड़ी वापसी",
  sixes: "सबसे ज़्यादा छक्के",
  bumps: "सबसे ज़्यादा टक्कर",
  leader: "सबसे देर तक आगे",
  ladders: "सीढ़ियों के उस्ताद",
  snakes: "साँप के सवार",
  explorer: "खोजी",
  dodger: "साँपों को चकमा",
  roller: "पासे के उस्ताद",
  patient: "धीरज का इनाम",
  supporter: "अच्छा साथी",
  sport: "खेल भावना",
};

export const feats: typeof en.feats = {
  climb: (count) => `${count} खाने ऊपर`,
  slide: (count) => `${count} खाने नीचे`,
  comeback: (count) => `${count} पीछे से सबसे आगे`,
  sixes: (count) => `${count} बार छक्का`,
  bumps: (count) => `${count} बार गोटी काटी`,
  leader: (count) => `${count} चाल तक आगे`,
  ladders: (count) => `${count} बार सीढ़ी चढ़ी`,
  snakes: (count) => `${count} बार साँप की सवारी`,
  explorer: (square) => `खाना ${square} तक का सफ़र`,
  dodger: "एक भी साँप नहीं",
  roller: (count) => `${count} बार पासा फेंका`,
  patient: (count) => `${count} चाल तक इंतज़ार`,
  supporter: (count) => `दूसरों की ${count} चाल में साथ`,
  sport: "आख़िर तक साथ",
};
