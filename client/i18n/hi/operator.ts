import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "सर्वर के टर्मिनल में दिख रहा निजी लिंक खोलें।",
  none: "अभी कोई कमरा नहीं है।",
  muteAll: "सबकी आवाज़ बंद",
  phases: { lobby: "शुरू नहीं हुआ", playing: "चल रहा है", paused: "रुका है", over: "पूरा हुआ" },
  empty: "यहाँ कोई नहीं है",
  inRoom: (code, question) => `कमरा ${code}: ${question}`,
  show: (code) => `कमरा ${code} बड़ी स्क्रीन पर दिखाएँ`,
  deleteRoom: (code) => `कमरा ${code} मिटाएँ`,
  forgetAll: "सारे रिकॉर्ड मिटाएँ",
};
