import { expect, test } from "vitest";
import { changesBetween, Diff, viewOf } from "../../../shared/room/view.ts";
import { human, refereeFixture } from "../referee/fixture.ts";

test("a field that is not on a view's list is in no view and no diff", async () => {
  const { room } = (await refereeFixture().game([human(), human()])).saved();
  const secret = { secret: "not for watchers" };
  const grown = {
    ...room,
    ...secret,
    settings: { ...room.settings, ...secret },
    game: { ...room.game, ...secret },
    seats: room.seats.map((seat) => ({ ...seat, ...secret })),
  };
  expect(viewOf(grown)).toEqual(viewOf(room));
  expect(changesBetween(room, grown)).toEqual({});
});

test("parsing a diff adds no field to it", () => {
  expect(Diff.parse({ code: "BCDF", from: 1, to: 2, changed: {} }).changed).toStrictEqual({});
});
