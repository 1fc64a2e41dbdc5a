import type * as en from "../en/teams.ts";

export const teams: typeof en.teams = {
  whatClassHas: "आपकी कक्षा में क्या है?",
  oneScreen: "एक स्क्रीन",
  oneScreenHint: "टीमें स्लेट पर लिखकर या हाथ उठाकर जवाब देती हैं",
  devices: "डिवाइस भी",
  devicesHint: "बच्चे टैबलेट या फ़ोन से जुड़कर जवाब देते हैं",
  unreached: "अभी तक कोई डिवाइस नहीं जुड़ पाया।",
  useOneScreen: "एक ही स्क्रीन पर खेलें",
  title: "एक स्क्रीन पर टीमें",
  howMany: "कितनी टीमें",
  needsProgram: "बच्चों के पास डिवाइस हों, तो साँप-सीढ़ी का प्रोग्राम उन पर पाठ चला सकता है।",
  everyoneAnswers: "सब जवाब सोचें, फिर दिखाएँ!",
  reveal: "जवाब दिखाएँ",
  skip: "छोड़ें",
  whoWasRight: "कौन-सी टीमें सही थीं?",
  right: "सही",
  wrong: "सही नहीं",
  toDice: "अब पासे",
  correct: "निशान बदलें",
  otherDie: "दूसरा पासा",
  takeDie: "चलें",
};
