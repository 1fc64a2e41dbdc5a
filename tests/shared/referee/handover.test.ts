import { expect, test } from "vitest";
import { OFFER_LIFE_MS } from "../../../shared/referee/actions/handover.ts";
import { human, OPEN, refereeFixture, refused, SPRINT } from "./fixture.ts";

const KEY = "k".repeat(22);

const threeDevices = (fixture = refereeFixture()) =>
  fixture.game([human("Ann"), OPEN, OPEN], { board: SPRINT }, ["ben", "cy"]);

async function claimed(room, device: string, seat: number) {
  await room.arrive(device);
  await room.must(device, { type: "claim", seat });
  return room.me(device).claim;
}

test("while the host is away the first human present stands in", async () => {
  const room = await threeDevices();
  expect(await room.send("ben", { type: "pause" })).toEqual(refused("not-host"));
  await room.depart("ann");
  expect(room.presence("cy").standIn).toBe(1);
  expect(await room.send("cy", { type: "pause" })).toEqual(refused("not-host"));
  await room.depart("ben");
  await room.must("cy", { type: "pause" });
  await room.arrive("ann");
  expect(room.presence("cy").standIn).toBeNull();
  expect(await room.send("cy", { type: "resume" })).toEqual(refused("not-host"));
});

test("a stand-in keeps the game going, but cannot end it or touch the host's seat", async () => {
  const fixture = refereeFixture();
  const room = await threeDevices(fixture);
  await room.depart("ann");
  const claim = await claimed(room, "ben's tablet", 0);
  const before = room.saved();
  for (const command of [
    { type: "reset" },
    { type: "delete" },
    { type: "remove", seat: 2 },
    { type: "approve", claim },
  ]) {
    expect(await room.send("ben", command)).toEqual(refused("not-host"));
  }
  expect(await room.send("ben", { type: "rename", seat: 0, name: "X" })).toEqual(refused("not-your-seat"));
  expect(room.saved()).toEqual(before);

  fixture.die.load(1);
  await room.must("ben", { type: "roll-for", ...room.thisRoll() });
  await room.must("ben", { type: "rematch" });
  expect(room.view()).toMatchObject({ phase: "playing", turn: 1 });
});

test("a new device gets an away seat only once the host approves its claim", async () => {
  const room = await threeDevices();
  await room.roll("ann", 2);
  await room.depart("ben");
  const stranger = await claimed(room, "stranger", 1);
  const claim = await claimed(room, "ben's tablet", 1);
  expect(room.presence("ann").claims).toEqual([stranger, claim].map((id) => ({ id, seat: 1 })));
  expect(await room.send("stranger", { type: "approve", claim: stranger })).toEqual(refused("not-host"));
  expect(await room.send("stranger", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-your-turn"));

  await room.must("ann", { type: "approve", claim });
  expect(room.me("ben's tablet").seats).toEqual([1]);
  expect(await room.send("ann", { type: "approve", claim: stranger })).toEqual(refused("expired"));
  expect(await room.send("ben", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-your-turn"));
  await room.roll("ben's tablet", 3);
  expect(room.view()).toMatchObject({ squares: [2, 3, 0], seats: [{}, { name: "ben" }, {}] });
});

test("a seat in use cannot be claimed, and a claim lapses when it is denied or the player is back", async () => {
  const room = await threeDevices();
  await room.arrive("stranger");
  expect(await room.send("stranger", { type: "claim", seat: 1 })).toEqual(refused("seat-in-use"));
  await room.depart("ben");
  await room.must("ann", { type: "deny", claim: await claimed(room, "stranger", 1) });
  expect(room.me("stranger").claim).toBeUndefined();
  const claim = await claimed(room, "stranger", 1);
  await room.arrive("ben");
  expect(await room.send("ann", { type: "approve", claim })).toEqual(refused("expired"));
});

test("the operator returns the host's seat, and the host's controls go with it", async () => {
  const fixture = refereeFixture();
  const room = await threeDevices(fixture);
  await room.depart("ann");
  await room.must("operator", { type: "approve", claim: await claimed(room, "ann's tablet", 0) });
  expect(room.me("ann's tablet")).toMatchObject({ seats: [0], isHost: true });
  expect(fixture.store.unfinished("ann")).toEqual([]);
});

test("an offered seat goes once, to whoever shows the key", async () => {
  const room = await threeDevices();
  expect(await room.send("cy", { type: "offer", seat: 1, key: KEY })).toEqual(refused("not-your-seat"));
  await room.must("ben", { type: "offer", seat: 1, key: KEY });
  expect(await room.send("stranger", { type: "take", key: "x".repeat(22) })).toEqual(refused("expired"));
  await room.must("ben's tablet", { type: "take", key: KEY });
  expect(await room.send("stranger", { type: "take", key: KEY })).toEqual(refused("expired"));
  expect(room.me("ben").seats).toEqual([]);
  expect((await room.arrive("ben's tablet")).me.seats).toEqual([1]);
});

test("an offer lapses with time, and when its player is removed", async () => {
  const fixture = refereeFixture();
  const room = await threeDevices(fixture);
  await room.must("ben", { type: "offer", seat: 1, key: KEY });
  await fixture.clock.advance(OFFER_LIFE_MS);
  expect(await room.send("ben's tablet", { type: "take", key: KEY })).toEqual(refused("expired"));
  await room.must("ben", { type: "offer", seat: 1, key: KEY });
  await room.must("ann", { type: "remove", seat: 1 });
  expect(await room.send("ben's tablet", { type: "take", key: KEY })).toEqual(refused("expired"));
});

test("no watcher is ever told a device or an offer's key", async () => {
  const room = await refereeFixture().room([human("A"), OPEN], {}, "secret-host");
  const snapshot = await room.arrive("tv");
  await room.join("secret-guest", "B");
  await room.must("secret-guest", { type: "offer", seat: 1, key: `secret-${KEY}` });
  await room.depart("secret-host");
  await claimed(room, "secret-claimant", 0);
  const told = JSON.stringify([snapshot, ...["room:diff", "room:presence"].map((name) => room.heard("tv", name))]);
  expect(told).toContain('"claims":[{');
  expect(told).not.toContain("secret");
});

test("a stand-in cannot approve their own claim", async () => {
  const room = await threeDevices();
  await Promise.all([room.depart("ann"), room.depart("cy")]);
  await room.must("ben", { type: "claim", seat: 2 });
  expect(await room.send("ben", { type: "approve", claim: room.me("ben").claim })).toEqual(refused("not-host"));
});

test("a seat's former device can ask for it back while it is in use", async () => {
  const room = await threeDevices();
  await room.depart("ben");
  await room.must("ann", { type: "approve", claim: await claimed(room, "stranger", 1) });
  expect((await room.arrive("ben")).me).toMatchObject({ seats: [], formerSeats: [1] });
  await room.must("ann", { type: "approve", claim: await claimed(room, "ben", 1) });
  expect(room.me("ben").seats).toEqual([1]);
});

test("one new phone gets both seats of the phone that died", async () => {
  const room = await refereeFixture().room([human(), OPEN, OPEN]);
  for (const name of ["Ben", "Cy"]) await room.must("phone", { type: "sit", name });
  for (const seat of [1, 2]) await room.must("ann", { type: "approve", claim: await claimed(room, "new phone", seat) });
  expect(room.me("new phone").seats).toEqual([1, 2]);
});

test("a claim can be withdrawn, and only a no is called one", async () => {
  const room = await threeDevices();
  await room.depart("ben");
  await claimed(room, "tablet", 1);
  await room.must("tablet", { type: "withdraw" });
  expect([room.presence("ann").claims, room.me("tablet").denied]).toEqual([[], undefined]);
  await room.must("ann", { type: "deny", claim: await claimed(room, "tablet", 1) });
  expect(room.me("tablet").denied).toBe(true);
});

test("a removed guest sits again only with the host's approval", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN, OPEN]);
  for (const guest of ["ben", "cy"]) await room.join(guest, guest);
  await room.must("ann", { type: "remove", seat: 1 });
  expect(await room.send("ben", { type: "sit" })).toEqual(refused("removed"));
  await room.must("ben", { type: "claim", seat: 1, name: "Ben" });
  const [{ id, name }] = room.presence("cy").claims;
  await room.depart("ann");
  expect(await room.send("cy", { type: "approve", claim: id })).toEqual(refused("not-host"));
  await room.must("ann", { type: "approve", claim: id });
  expect([name, room.names()[1], room.me("ben").removed]).toEqual(["Ben", "Ben", undefined]);
});

test("a removed guest's claim to someone else's seat is marked as theirs, and another's is not", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN, OPEN]);
  for (const guest of ["ben", "cy"]) await room.join(guest, guest);
  await room.must("ann", { type: "remove", seat: 1 });
  await room.depart("cy");
  await room.must("ben", { type: "claim", seat: 2 });
  await claimed(room, "cy's tablet", 2);
  expect(room.presence("ann").claims.map(({ name }) => name)).toEqual(["", undefined]);
});

test("an unnamed player who moves to a new device has one record", async () => {
  const fixture = refereeFixture();
  const room = await fixture.room([human("Ann"), OPEN], { board: SPRINT });
  await room.join("phone");
  await room.must("ann", { type: "start" });
  await room.roll("ann", 1);
  await room.must("phone", { type: "offer", seat: 1, key: KEY });
  expect(room.me("phone").offers).toEqual([1]);
  await room.must("tablet", { type: "take", key: KEY });
  await room.must("ann", { type: "rematch" });
  await room.roll("tablet", 1);
  expect(fixture.store.standings().filter(({ named }) => !named)).toMatchObject([{ wins: 1, losses: 1 }]);
});
