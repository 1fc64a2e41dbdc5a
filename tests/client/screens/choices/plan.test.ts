import { afterEach, beforeEach, expect, test, vi } from "vitest";

const HOT_SEAT = [{ kind: "human" }, { kind: "computer" }];
const WITH_GUEST = [{ kind: "human" }, { kind: "open" }];
const people = (...names) => names.map((name) => ({ kind: "human", name }));
const namesIn = ({ seats }) => seats.map(({ name, guest, kind }) => name ?? guest?.name ?? kind);

let plans = null;
const last = (mode: string) => plans.lastPlan({ firstPreset: "classic" }, mode);

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  plans = {
    ...(await import("../../../../client/screens/choices/plan.ts")),
    ...(await import("../../../../client/screens/choices/last-plan.ts")),
  };
});
afterEach(() => void vi.unstubAllGlobals());

test.each([true, false])(
  "games on one device are unlisted, and leave the wish to be listed (%s) as it was",
  (listed) => {
    const { roomRequestOf, planOf, remember, withRemembered } = plans;
    const remembered = () => last("here").settings;
    remember({ settings: { ...remembered(), listed }, seats: WITH_GUEST });

    const first = { settings: remembered(), seats: HOT_SEAT };
    remember(first);
    expect(roomRequestOf(first).settings.listed).toBe(false);

    const seats = [{ kind: "human", isHost: true, character: "fox" }, { kind: "computer" }];
    const again = withRemembered({ firstPreset: "classic" }, planOf({ ...first.settings, listed: false, seats }));
    remember(again);
    expect(remembered().listed).toBe(listed);
    expect(roomRequestOf({ ...again, seats: WITH_GUEST }).settings.listed).toBe(listed);
  },
);

test("a hosted game's timer, clock, match and questions do not follow into a game on one device", () => {
  const chosen = { turnTimer: 15, timeLimit: 300, match: 2, questions: { kind: "sums", topic: "dots", upTo: 5 } };
  plans.remember(plans.withSettings(last("invite"), chosen));
  expect(plans.roomRequestOf(last("here")).settings).toMatchObject({
    turnTimer: 0,
    timeLimit: 0,
    match: 0,
    questions: null,
  });
  expect(plans.roomRequestOf(last("invite")).settings).toMatchObject(chosen);
});

test("hosting as the second player leaves the names of a game on one device alone", () => {
  plans.remember({ ...last("here"), seats: people("Ann", "Ben") });
  plans.remember({ ...last("invite"), seats: [...people("Ben"), { kind: "open" }] });
  expect(namesIn(last("here"))).toEqual(["Ann", "Ben"]);
});

test("computers that are added play at the level that is shown", () => {
  const plan = plans.withSeatCount({ ...last("here"), level: "simple" }, 4);
  expect(plans.roomRequestOf(plan).seats.map(({ level }) => level)).toEqual([undefined, "simple", "simple", "simple"]);
});

test("names left out by a smaller game, and a pace chosen in the menu, are kept", () => {
  plans.remember(plans.withSeatCount({ ...last("here"), seats: people("A", "B", "C", "D") }, 2));
  plans.rememberOptions({ pace: "calm" });
  expect(namesIn(plans.withSeatCount(last("here"), 4))).toEqual(["A", "B", "C", "D"]);
  expect(last("here").settings.pace).toBe("calm");
});

test("a guest who joins while the host chooses is shown, and loses the seat only by a choice made after that", () => {
  const view = { seats: [{ kind: "human", isHost: true }, { kind: "open" }, { kind: "human", name: "Cy" }] };
  const shown = plans.withGuests({ ...last("here"), seats: [...people("Ann"), { kind: "computer" }] }, view);
  expect(namesIn(shown)).toEqual(["Ann", "computer", "Cy"]);
  expect(namesIn(plans.withGuests(plans.withSeatCount(shown, 2), view))).toEqual(["Ann", "computer"]);
});

test("a seat's own topic is not sent once questions are off", () => {
  const seats = [
    { kind: "human", topic: { kind: "sums", topic: "dots", upTo: 5 }, counting: true },
    { kind: "computer" },
  ];
  expect(plans.roomRequestOf({ ...last("here"), seats }).seats[0]).toEqual({ kind: "human", character: "fox" });
});

test("a lesson and a family's game are remembered apart", () => {
  const family = last("here");
  const chosen = { pace: "calm", turnTimer: 60, questions: null };
  plans.remember({ ...plans.withSettings(last("lesson"), chosen), minutes: 30, classId: "3a" });
  expect(last("here")).toEqual(family);
  plans.remember(plans.withSettings(family, { pace: "fast", dieStyle: "paws" }));
  expect(last("lesson")).toMatchObject({ minutes: 30, classId: "3a", settings: { ...chosen, dieStyle: "pips" } });
});

test("the choices that an earlier release stored still open", async () => {
  vi.resetModules();
  const { storage } = await import("../../../../client/storage/storage.ts");
  const board = { name: "Attic", size: 5, snakes: [[17, 8]], ladders: [] };
  const lesson = { minutes: 20, classId: "4b", boardId: "attic", settings: { board, turnTimer: 15 } };
  const tv = {
    level: "clever",
    settings: { timeLimit: 300, match: 2, questions: { kind: "sums", topic: "dots", upTo: 5 } },
  };
  storage.setItem("snakes:lesson", JSON.stringify(lesson));
  storage.setItem("snakes:extras-tv", JSON.stringify(tv));
  plans = await import("../../../../client/screens/choices/last-plan.ts");
  expect([last("lesson"), last("tv")]).toMatchObject([lesson, tv]);
});

const HOSTED = { firstPreset: "sixToStart" };
const DOTS = { kind: "sums", topic: "dots", upTo: 5 };
const hosted = (mode: string) => plans.withRemembered(HOSTED, plans.lastPlan(HOSTED, mode));
const startIn = ({ settings }) => settings.rules.start;
const starts = () => ["here", "invite", "tv", "lesson"].map((mode) => startIn(hosted(mode)));

test("until rules are chosen, they are Classic on a TV and with questions, whatever has been played", () => {
  for (const mode of ["here", "tv", "invite"]) {
    expect(starts()).toEqual(["six", "six", "free", "free"]);
    plans.remember(hosted(mode));
  }
  const asking = plans.withSettings(hosted("here"), { questions: DOTS });
  plans.remember(asking);
  expect(starts()).toEqual(["free", "six", "free", "free"]);
  const { settings, seats } = asking;
  const fromRoom = plans.withRemembered(HOSTED, { settings, seats });
  expect(startIn(plans.withSettings(fromRoom, { questions: null }))).toBe("six");
});

test("Six to start stays with questions and on a TV once someone has chosen it", () => {
  const chosen = plans.withSettings(hosted("tv"), { rules: hosted("here").settings.rules });
  expect(startIn(plans.withSettings(chosen, { questions: DOTS }))).toBe("six");
  plans.remember(chosen);
  expect(starts()).toEqual(["six", "six", "six", "free"]);
});

test.each(["here", "invite", "tv", "lesson"])("a set is remembered by its id, through a practice too (%s)", (mode) => {
  const summary = { kind: "set", name: "", count: 2 };
  const asking = (questions) => plans.withSettings(hosted(mode), { questions });
  plans.remember(asking({ ...summary, id: "quiz" }));
  plans.remember(asking({ kind: "set", name: "Missed", items: [{ prompt: "a", right: ["b"], wrong: [] }] }));
  expect(hosted(mode).settings.questions).toEqual({ ...summary, id: "quiz" });
  expect(plans.withRemembered(HOSTED, asking(summary)).settings.questions.id).toBe("quiz");
  plans.remember(asking(null));
  expect(hosted(mode).settings.questions).toBeNull();
});
