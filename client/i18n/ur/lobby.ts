import type * as en from "../en/lobby.ts";

export const lobby: typeof en.lobby = {
  join: "شامل ہوں",
  takeSeat: "اپنی جگہ لیں",
  addPlayer: "اس ڈیوائس پر کھلاڑی بڑھائیں",
  yourName: "آپ کا نام (چاہیں تو)",
  name: "نام",
  seatLost: "اب یہاں اس ڈیوائس کی جگہ نہیں ہے۔",
  openSeat: "خالی جگہ",
  dropSeat: "یہ جگہ ہٹائیں",
  openSeatsHint: "بچی ہوئی جگہوں پر کمپیوٹر کھیلیں گے۔",
  askStart: "سب آ گئے؟",
  keepWaiting: "انتظار کریں",
  startAnyway: "ہاں، کھیلیں",
  you: "آپ",
  host: "میزبان",
  waiting: "کھیل شروع ہونے کا انتظار ہے…",
  full: "یہیں رک کر دیکھیں، یا دوسرا کھیل ڈھونڈیں۔",
  findAnother: "دوسرا کھیل ڈھونڈیں",
  change: "کھیل بدلیں",
  edit: (name) => `${name} کو بدلیں`,
  leave: "یہ جگہ چھوڑیں",
  remove: "کھیل سے ہٹائیں",
  removeHint: "اس جگہ پر کمپیوٹر کھیلے گا۔",
  seatOpens: "یہ جگہ خالی ہو جائے گی۔",
  askRemove: (name) => `${name} کو ہٹائیں؟`,
  tryAgain: "حروف دیکھ کر پھر کوشش کریں۔",
};

export const invite: typeof en.invite = {
  scan: "اسکین کریں اور کھیلیں",
  scanToWatch: "دیکھنے یا لوٹنے کے لیے اسکین کریں",
  qr: (address) => `${address} کا QR کوڈ`,
  orType: "یا لکھیں",
  adapter: "نیٹ ورک",
  unreached: "ابھی کوئی اور ڈیوائس نہیں جڑی",
  sameWifi: "فون اسی کمپیوٹر والے وائی فائی سے جوڑیں، موبائل ڈیٹا سے نہیں۔",
  firewall: {
    windows:
      "ونڈوز سیکیورٹی میں Firewall کھولیں، پھر ”Allow an app“ میں Node.js کو اجازت دیں۔ وائی فائی کو Private کریں۔",
    mac: "سسٹم سیٹنگز میں Network، پھر Firewall، پھر Options کھولیں اور node کے لیے آنے والے رابطوں کی اجازت دیں۔",
    linux: "فائر وال میں ufw یا firewall-cmd سے پورٹ کھولیں۔",
  },
  port: (port) => `پورٹ ${port} ہے۔`,
  guestNetwork:
    "مہمانوں اور اسکولوں کے نیٹ ورک اکثر ڈیوائسوں کو آپس میں جڑنے نہیں دیتے۔ فون کا ہاٹ اسپاٹ جڑنے دیتا ہے۔",
  vpn: "یہاں اور فون پر VPN بند کر دیں۔",
};

export const together: typeof en.together = {
  away: "موجود نہیں",
  countdown: (seconds) => `کھیل ${seconds} سیکنڈ میں آگے بڑھے گا…`,
  waitingFor: (names) => `${names} کا انتظار ہے۔`,
  goOn: "ان کے بغیر کھیلیں",
  playFor: (name) => `${name} کی چال چلیں`,
  standingIn: "میزبان کے لوٹنے تک کھیل آپ کے ہاتھ میں ہے۔",
  watching: "کھیل شروع ہو چکا ہے، اس لیے ابھی بس دیکھیں۔",
  isThatYou: "کیا یہاں آپ کا کھیل چل رہا تھا؟",
  claimSeat: (name) => `یہ میں ہوں: ${name}`,
  claimSent: (number) => `میزبان سے کہیں کہ نمبر ${number} کو آنے دیں۔`,
  claim: (name, number) => `کیا یہ ${name} کی نئی ڈیوائس ہے؟ اس پر ${number} لکھا ہے۔`,
  claimRefused: "آنے کی اجازت نہیں ملی۔ چاہیں تو پھر پوچھیں۔",
  approve: "ہاں، آنے دیں",
  deny: "نہیں",
  moveSeat: "دوسری ڈیوائس پر جائیں",
  moveHint: "اسے دوسری ڈیوائس سے اسکین کریں۔ یہ پانچ منٹ کے اندر، ایک ہی بار چلے گا۔",
};
