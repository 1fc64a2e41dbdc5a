// Short games of the kinds that have screens of their own. Other people's devices are played over the protocol.
import assert from "node:assert/strict";
import { newLesson } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { until } from "./webdriver.ts";

const SETTINGS = {
  pace: "instant",
  board: { name: "Short", size: 5, snakes: [[17, 8]], ladders: [[3, 14]] },
  rules: { finish: "past" },
};
const PARTY = { ...SETTINGS, rules: { finish: "past", cards: true } };
const DICE = ".dice-button[aria-disabled=false]";
const CARDS = [
  ".hand-play[aria-disabled=false]",
  ".hand-ways > :last-child input:not(:checked)",
  ".hand-cards[data-ready]:not(:has([aria-pressed=true])) .hand-card",
];
const START = "//button[starts-with(., 'Start')]";

const has = (browser, selector: string) => browser.run(`return !!document.querySelector(${JSON.stringify(selector)})`);

async function open(browser, address: string, preferences: object) {
  await browser.goto(address);
  for (const [name, value] of Object.entries(preferences)) {
    await browser.run(`localStorage["snakes:${name}"] = ${JSON.stringify(JSON.stringify(value))}`);
  }
  await browser.reload();
}

/** Taps the first of `controls` that the page has, again and again, until it shows `goal`. */
function tapUntil(browser, goal: string, controls: string[], meanwhile?) {
  const tap = `${JSON.stringify(controls)}.map((each) => document.querySelector(each)).find(Boolean)?.click()`;
  async function step() {
    await meanwhile?.();
    await browser.run(tap);
    return has(browser, goal);
  }
  return until(goal, step, 60_000);
}

async function playParty(browser, meanwhile?) {
  await tapUntil(browser, "[role=log] [data-card]", [...CARDS, DICE], meanwhile);
  await browser.reload();
  await tapUntil(browser, "[data-winner]", [DICE], meanwhile);
}

export const TOGETHER = {
  async "web-party"(browser, _server, site) {
    await open(browser, `${site.url}#here`, { settings: PARTY, "seats-here": [{ kind: "human" }, { kind: "human" }] });
    await browser.click(START);
    await playParty(browser);
  },

  async "web-teams"(browser, _server, site) {
    await open(browser, `${site.url}#teams`, { lesson: { settings: SETTINGS }, teams: 2 });
    await browser.click(START);
    const firstTeam = ".quiz-team:first-child[aria-pressed=false]";
    await tapUntil(browser, "[data-winner]", [firstTeam, ".quiz-buttons .button-main", DICE]);
    const report = "return [...document.querySelectorAll('.report-teams ul')].map((list) => list.children.length > 0)";
    await until("the report", () => browser.click("//button[. = 'Report']").then(() => true));
    await until("the report", () => has(browser, ".report-teams"));
    assert.deepEqual(await browser.run(report), [false, true]);
  },

  async tv(browser, server) {
    const seats = [{ kind: "open" }, { kind: "open" }];
    await open(browser, `${server.url}/#tv`, { settings: PARTY, "seats-tv": seats });
    await browser.click(START);
    const code = await until("the lobby", () => browser.run("return location.pathname.split('/')[2]"));
    const phone = await connect(server.url);
    await phone.watch(code);
    for (const type of ["sit", "start"]) await phone.must("room:command", { code, command: { type } });
    await tapUntil(browser, "[data-winner]", [], () => phone.roll(code)).finally(phone.close);
  },

  async controller(browser, server) {
    const tv = await connect(server.url);
    const code = await tv.create([{ kind: "open" }, { kind: "computer" }], { ...PARTY, tv: true });
    await tv.watch(code);
    await browser.goto(`${server.url}/r/${code}`);
    await browser.click("//button[starts-with(., 'Join')]");
    await browser.click(START);
    await playParty(browser).finally(tv.close);
  },

  async lesson(browser, server) {
    const teacher = await connect(server.url, { operator: server.running.operatorKey });
    const questions = { kind: "set", name: "Pets", items: [{ prompt: "Perro", right: ["Dog"], wrong: ["Cat"] }] };
    const lesson = await newLesson(teacher, { ...SETTINGS, questions, practice: false });
    await browser.goto(`${server.url}/r/${lesson.code}`);
    await browser.click("//input");
    await browser.press("A");
    await browser.click("//button[starts-with(., 'Join')]");
    await until("the pupil", async () => (await lesson.overview()).pupils.length);
    await lesson.send("start");
    const answers = [":is(.question-right, .question-wrong) .button-main", ".question-options button:enabled"];
    await tapUntil(browser, "[data-winner]", [DICE, ...answers]);
    const [pupil] = (await lesson.report().finally(teacher.close)).pupils;
    assert.ok(pupil.answered > 0, "the report has the pupil's answers");
  },
};
