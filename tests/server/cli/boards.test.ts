import { expect, test } from "vitest";
import { BOARDS } from "../../../shared/game/boards.ts";
import { refusal, snakes } from "./command.ts";

test("the JSON has every built-in board, with its jumps", () => {
  const { status, stdout } = snakes("boards", "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(
    BOARDS.map(({ id, name, size, snakes, ladders }) => ({ id, name, size, snakes, ladders })),
  );
});

test("the table has a row for each board, with its length", () => {
  const { stdout } = snakes("boards");
  expect(stdout.trimEnd().split("\n")).toHaveLength(BOARDS.length + 1);
  expect(stdout).toMatch(/^classic +Classic +10x10 +10 +9 +39\.2$/m);
});

test.each([
  ["--csv", "has no flag --csv"],
  ["--json=yes", "--json takes no value"],
  ["classic", 'did not expect "classic"'],
])("%s is refused", (arg, cause) => {
  expect(refusal("boards", arg)).toContain(cause);
});
