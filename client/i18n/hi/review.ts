import type * as en from "../en/review.ts";

export const story: typeof en.story = {
  chart: "हर चाल पर जीत की उम्मीद",
  turningPoint: "यहाँ बाज़ी पलटी",
  snake: (square, name, before, after) => `${square} के साँप से ${name} की उम्मीद ${before} से ${after} हो गई।`,
  ladder: (square, name, before, after) => `${square} की सीढ़ी से ${name} की उम्मीद ${before} से ${after} हो गई।`,
  bump: (others, name, before, after) => `${others} की गोटी कटने से ${name} की उम्मीद ${before} से ${after} हो गई।`,
  roll: (die, name, before, after) => `${die} आने से ${name} की उम्मीद ${before} से ${after} हो गई।`,
  working: "उम्मीद का हिसाब लग रहा है…",
  replay: "फिर देखें",
  earlier: "पिछली चाल",
  later: "अगली चाल",
  place: (roll, rolls) => `${rolls} में से चाल ${roll}`,
  beginning: "सब शुरुआत पर हैं।",
};

export const fairness: typeof en.fairness = {
  rolls: (count) => `${count} बार फेंका`,
  times: (face, count) => `${face} आया: ${count} बार`,
  together: (count) => `कुल मिलाकर ${count} बार`,
  tooFew: (needed) => `अभी कहना मुश्किल है। कम से कम ${needed} बार फेंकना होगा।`,
  verdicts: { usual: "कुछ अजीब नहीं।", unusual: "अजीब है, पर ऐसा होता है।", rare: "बहुत अजीब!" },
  asUneven: (percent) => `सही पासे में भी ${percent} मौकों पर इतना या इससे ज़्यादा फ़र्क आता है।`,
  smallSample: "टूटी रेखा बराबर हिस्सा दिखाती है। एक खेल में चालें कम होती हैं, इसलिए ऊँच-नीच आम है, और पासे की हल्की गड़बड़ नहीं दिखेगी।",
  bothDice: "दोनों पासे गिने जाते हैं, चुने गए हों या नहीं।",
  everyRoll: "सारी चालें",
  notPicked: (die) => `दूसरे पासे पर ${die} था।`,
};
