import { newToken } from "../../support/device.ts";

export const TIMES = { kind: "sums", topic: "times", tables: [7, 8] };
export const product = (prompt: string) => prompt.split(" × ").reduce((total, factor) => total * Number(factor), 1);

// biome-ignore format: a list of names
export const NAMES = [
  "Amara", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hamza", "Isla", "Jonas", "Keiko", "Luis", "Maya", "Noor", "Oscar",
  "Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma", "Viktor", "Wren", "Ximena", "Yusuf", "Zara", "Alexandria", "आरव", "عائشہ", "Sam",
];

export async function newLesson(teacher, settings = {}, more = {}) {
  const plan = { requestId: newToken(), settings: { pace: "instant", questions: TIMES, ...settings }, minutes: 10 };
  const { code } = await teacher.must("lesson:create", { ...plan, ...more });
  return {
    code,
    send: (type: string, fields = {}) => teacher.must("lesson:command", { code, command: { type, ...fields } }),
    overview: () => teacher.must("lesson:oversee", { code }),
    report: () => teacher.must("lesson:report", { code }),
  };
}

/** Joins a device to a lesson. `answers` lists each answer of theirs that the server acknowledged. */
export async function pupilOn(device, code: string, name: string, another = false) {
  const { pupil: id } = await device.must("lesson:join", { code, name, another });
  await device.must("lesson:watch", { code });
  const answers: { prompt: string; right: boolean }[] = [];
  const pupil = {
    id,
    device,
    answers,
    update: () => pupil.device.must("lesson:watch", { code }),
    async table() {
      const { room } = await pupil.update();
      return { room, ...(await pupil.device.watch(room)) };
    },
    /** Answers the question in hand, if there is one. A wrong answer is one too many. */
    async answer(isRight = true) {
      const { room, me, view } = await pupil.table();
      const question = me.questions?.find(({ seat }) => me.seats.length === 1 || view.seats[seat].name === name);
      if (!question) return;
      const text = String(product(question.prompt) + Number(!isRight));
      const marked = await pupil.device.command(room, { type: "answer", id: question.id, text });
      if (marked.ok) answers.push({ prompt: question.prompt, right: marked.value.right });
    },
    /** Answers, and then moves if it is their turn. */
    async play(isRight = true) {
      await pupil.answer(isRight);
      for (;;) {
        const { room, view, me } = await pupil.table();
        if (view.phase !== "playing" || !me.seats.includes(view.turn)) return;
        const move = { type: view.dice ? "pick" : "roll", gameId: view.gameId, rollNo: view.rollNo, index: 0 };
        if (!(await pupil.device.command(room, move)).ok) return;
      }
    },
  };
  return pupil;
}

export async function pupilsOn(join, code: string, count: number) {
  const pupils = [];
  for (let index = 0; index < count; index++)
    pupils.push(await pupilOn(await join(), code, NAMES[index % NAMES.length]));
  return pupils;
}

/** The report's totals, worked out from what the pupils' devices were told. */
export function totalsOf(pupils) {
  const score = (answers) => ({ answered: answers.length, right: answers.filter(({ right }) => right).length });
  const all = pupils.flatMap(({ answers }) => answers);
  const prompts = [...new Set(all.map(({ prompt }) => prompt))];
  return {
    pupils: Object.fromEntries(pupils.map(({ id, answers }) => [id, score(answers)])),
    questions: Object.fromEntries(prompts.map((asked) => [asked, score(all.filter(({ prompt }) => prompt === asked))])),
  };
}

export function totalsIn(report) {
  return {
    pupils: Object.fromEntries(report.pupils.map(({ id, answered, right }) => [id, { answered, right }])),
    questions: Object.fromEntries(report.questions.map(({ prompt, answered, right }) => [prompt, { answered, right }])),
  };
}
