import type * as en from "../en/operator.ts";

export const operator: typeof en.operator = {
  howToEnter: "सर्वर के टर्मिनल में दिख रहा निजी लिंक खोलें।",
  none: "अभी कोई कमरा नहीं है।",
  classRooms: "कक्षा के कमरे",
  otherRooms: "दूसरे कमरे",
  muteAll: "सबकी आवाज़ बंद",
  phases: { lobby: "शुरू नहीं हुआ", playing: "चल रहा है", paused: "रुका है", over: "पूरा हुआ" },
  empty: "यहाँ कोई नहीं है",
  inRoom: (code, question) => `कमरा ${code}: ${question}`,
  show: (code) => `कमरा ${code} बड़ी स्क्रीन पर दिखाएँ`,
  reopen: (code) => `कमरा ${code} में और खिलाड़ी आने दें`,
  reopenHint: "खेल खत्म होगा, खिलाड़ियों की जगहें बनी रहेंगी और कंप्यूटर की जगहें खाली हो जाएँगी।",
  deleteRoom: (code) => `कमरा ${code} मिटाएँ`,
  deleteClass: "कक्षा के कमरे मिटाएँ",
  deleteClassHint: "उनके खेल खत्म हो जाएँगे और कार्ड नहीं चलेंगे।",
  forgetAll: "सारे रिकॉर्ड मिटाएँ",
};
