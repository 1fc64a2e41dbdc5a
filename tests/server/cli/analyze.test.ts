import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { tempFolder } from "../../support/server.ts";
import { refusal, snakes } from "./command.ts";

const folder = tempFolder();
afterAll(folder.remove);

function file(name, content) {
  const path = join(folder.path, name);
  writeFileSync(path, content);
  return path;
}

const figures = (...args) => JSON.parse(snakes("analyze", "--json", ...args).stdout);
const near = (figure) => expect.closeTo(figure, 7);
const ofTwo = (first) => [near(first), near(1 - first)];
const CLASSIC = {
  expectedRolls: near(39.2251223),
  fewestRolls: 7,
  expectedTurns: near(32.7993618),
  winChances: ofTwo(0.5093265),
};

describe("the classic board's known figures come out", () => {
  test("with no arguments", () => {
    expect(figures()).toEqual(CLASSIC);
  });

  test("with a six to start", () => {
    expect(figures("classic", "--rules", '{"start": "six"}')).toEqual({
      expectedRolls: near(45.2251223),
      fewestRolls: 8,
      expectedTurns: near(37.7993618),
      winChances: ofTwo(0.5084677),
    });
  });

  test("with a bouncing finish", () => {
    expect(figures("--rules", '{"finish": "bounce"}')).toEqual({
      expectedRolls: near(43.3245974),
      fewestRolls: 7,
      expectedTurns: near(36.2401299),
      winChances: ofTwo(0.5082364),
    });
  });

  test("with three sixes", () => {
    expect(figures("--three-sixes")).toMatchObject({ expectedTurns: near(33.1040459), winChances: ofTwo(0.5092541) });
  });

  test("with a die to pick", () => {
    expect(figures("--pick").expectedTurns).toEqual(near(11.3421131));
  });

  test("with the mover on 79 and the other on 97", () => {
    expect(figures("--squares", "79,97").winChances).toEqual(ofTwo(0.3617148));
  });

  test("from a UTF-16 spreadsheet, whose assumed size is told apart from the JSON", () => {
    const rows = [...CLASSIC_BOARD.snakes, ...CLASSIC_BOARD.ladders].map(([from, to]) => `${to};${from}\r\n`);
    const sheet = file("sheet.csv", Buffer.from(`\ufeffOur board\r\nTo;From\r\n${rows.join("")}`, "utf16le"));
    const { stdout, stderr } = snakes("analyze", sheet, "--json");
    expect(JSON.parse(stdout)).toEqual(CLASSIC);
    expect(stderr).toBe('Set aside from line 1: "Our board".\nThe file gives no size, so 10x10 was assumed.\n');
  });
});

test("each of four players has a smaller chance than the one before", () => {
  const { winChances } = figures("--players", "4");
  expect(winChances).toHaveLength(4);
  expect(winChances).toEqual([...new Set(winChances)].sort((a, b) => b - a));
  expect(winChances.reduce((sum, chance) => sum + chance)).toEqual(near(1));
});

test("a locked piece is behind one that is unlocked, and a piece on the last square has won", () => {
  expect(figures("--start", "six", "--squares", "locked,0").winChances[0]).toBeLessThan(0.5);
  expect(figures("--squares", "5,100").winChances).toEqual([0, 1]);
  expect(snakes("analyze", "--squares", "5,100").stdout).toMatch(/Player 2, on 100 +100\.0%/);
});

test("a piece is not placed in a trap that no game reaches", () => {
  const walls = [1, 2, 3, 4, 5, 6].flatMap((step) => [`${10 + step}-${50 + step}`, `${30 + step}-20`]);
  const trap = file("trap.txt", walls.join("\n"));
  expect(refusal("analyze", trap, "--squares", "25,0")).toContain("square 25 would never finish");
});

test("the rule flags mean what the JSON means", () => {
  const rules = '{"start": "one-or-six", "finish": "past", "sixRollsAgain": false, "bump": true, "pick": true}';
  const flags = "--start one-or-six --finish past --no-extra-roll --bump --pick".split(" ");
  expect(figures(...flags)).toEqual(figures("--rules", rules));
});

describe("the report", () => {
  test("has the figures and a histogram that accounts for every game", () => {
    const { stdout, stderr } = snakes("analyze");
    expect(stderr).toBe("");
    expect(stdout).toMatch(/Classic, 10x10.*Expected rolls +39\.2.*Fewest rolls +7.*Player 1 +50\.9%/s);
    expect(stdout).not.toMatch(/estimate|assume/);
    const shares = [...stdout.matchAll(/^ +(?:over )?[\d-]+ +([\d.]+)%/gm)].map((bar) => Number(bar[1]));
    expect(shares.length).toBeGreaterThan(10);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(100, 0);
  });

  // A separate simulation of a million games each gave 51.82 and 74.37, both ± 0.03.
  test("gives the mean length of a whole game", () => {
    expect(snakes("analyze").stdout).toContain("averages 51.8 rolls");
    expect(snakes("analyze", "--players", "4").stdout).toContain("averages 74.4 rolls");
  });

  test("draws 11 in 36 games ending each round when both pieces need a 1", () => {
    const { stdout } = snakes("analyze", "--squares", "99,99", "--no-extra-roll");
    expect(stdout).toMatch(/^ +1 +30\.6% +█{40}\n +2 +21\.2% +█{28}$/m);
  });

  test("says what is estimated or assumed", () => {
    expect(snakes("analyze", "--bump").stdout).toContain("estimate");
    expect(snakes("analyze", "--pick").stdout).toContain("fewest turns");
    expect(snakes("analyze", file("list.txt", "Snakes: 110-6")).stdout).toContain("11x11 was assumed");
  });

  test("lets no escape sequence through from a board's name or a file's", () => {
    const named = file("named.json", '{"name": "\\u001b[2J\\u009b\\u202eAttic", "size": 5, "snakes": []}');
    expect(snakes("analyze", named).stdout).toMatch(/^\[2JAttic, 5x5/);
    expect(refusal("analyze", "\x1b[2Jgone")).toContain('"[2Jgone"');
  });
});

test.each([
  ["--players 5", "--players must be a whole number from 2 to 4"],
  ["--players 2 --players 3", "--players is given twice"],
  ["--players 3 --squares 1,2", "--players is 3, but --squares lists 2"],
  ["--squares 79", "must list 2 to 4 squares"],
  ["--squares 79,101", 'from 0 to 100, not "101"'],
  ["--squares 100,100", "Only one piece"],
  ["--squares locked,5", "No piece is locked"],
  ["--rules {finish", "--rules must be a JSON object"],
  ["--rules []", "--rules must be a JSON object"],
  ['--rules {"cards":true}', "The rule cards cannot be analysed"],
  ['--rules {"bounce":true}', 'There is no rule "bounce"'],
  ['--rules {"bump":["\u009b"]}', "bump must be true or false"],
  ['--rules {"pick":false} --pick', "disagree about pick"],
  ["--finish near", "finish must be exact or bounce or past"],
  ["clasic", "neither a file nor a board"],
  ["classic other", 'did not expect "other"'],
])("%j is refused", (args, cause) => {
  expect(refusal("analyze", ...args.split(" "))).toContain(cause);
});

describe("a file is refused", () => {
  test("with the line and the cause of its mistake", () => {
    expect(refusal("analyze", file("date.csv", "47-26\n16-Jun"))).toContain('line 2: "16-Jun" looks like a date');
  });

  test("if it is a folder", () => {
    expect(refusal("analyze", folder.path)).toContain("is a folder");
  });

  test("if it is huge", () => {
    const huge = file("huge.csv", "16,6\n");
    truncateSync(huge, 2 ** 26);
    expect(refusal("analyze", huge)).toContain("over 64 kB");
  });

  test("if its board takes over 1,000 rolls", () => {
    const walls = [20, 40, 60, 80].flatMap((wall) => [1, 2, 3, 4, 5].map((step) => `${wall + step}-1`));
    expect(refusal("analyze", file("slow.txt", walls.join("\n")))).toContain("the limit is 1000");
  });
});

test("what is set aside goes to stderr, and leaves the JSON alone", () => {
  const path = file("titled.txt", "Snakes and Ladders 1-100\nSize: 10\nSnakes: 30-7\nLadders: 3-22");
  const { stdout, stderr } = snakes("analyze", "--json", path);
  expect(JSON.parse(stdout).expectedRolls).toBeCloseTo(34.6935, 4);
  expect(stderr.trim()).toBe('Set aside from line 1: "Snakes and Ladders 1-100".');
});
