import { expect, test } from "vitest";
import { newToken } from "../../support/device.ts";
import { serverFixture } from "../socket/fixture.ts";

/** A browser's cookies, which it sends to every server on the computer. */
function browser() {
  const jar = new Map();
  return async ({ http }, secrets, headers = {}) => {
    const sent = { "content-type": "application/json", cookie: [...jar.values()].join("; "), ...headers };
    const body = JSON.stringify({ token: newToken(), isNew: true, keys: [], ...secrets });
    const reply = await http("/identity", sent, "POST", body);
    const cookies = reply.headers["set-cookie"] ?? [];
    for (const cookie of cookies) jar.set(cookie.split("=")[0], cookie.split(";")[0]);
    return { status: reply.status, cookies, ...(reply.status === 200 && JSON.parse(`${reply.body}`)) };
  };
}

test("a page with no token gets back the one that it had, and a page with a token keeps its own", async () => {
  const [place, visit] = [await serverFixture(), browser()];
  const [first, stored] = [newToken(), newToken()];
  expect(await visit(place, { token: first })).toMatchObject({
    token: first,
    cookies: [`snakes-token=${first}; Max-Age=34560000; Path=/identity; HttpOnly; SameSite=Strict`],
  });
  expect((await visit(place)).token).toBe(first);
  expect((await visit(place, { token: stored, isNew: false })).token).toBe(stored);
  expect((await visit(place)).token).toBe(stored);
  expect((await visit(place, { token: first }, { cookie: "snakes-token=cut; other=1" })).token).toBe(first);
});

test("only the right operator's key is kept, and one for each server", async () => {
  const [one, two, visit] = [await serverFixture(), await serverFixture(), browser()];
  const [key, otherKey] = [one, two].map(({ server }) => server.running.operatorKey);
  expect(await visit(one, { keys: [key.slice(1), otherKey] })).not.toHaveProperty("operator");
  expect((await visit(one, { keys: [key.slice(1), key] })).operator).toBe(key);
  expect(await visit(two)).not.toHaveProperty("operator");
  await visit(two, { keys: [otherKey] });
  expect((await visit(one, { keys: [key.slice(1)] })).operator).toBe(key);
  expect((await visit(two)).operator).toBe(otherKey);
});

test("another site's page, or a token that is none, is refused and changes nothing", async () => {
  const [place, visit] = [await serverFixture(), browser()];
  expect(await visit(place, {}, { origin: "http://127.0.0.1:1" })).toEqual({ status: 403, cookies: [] });
  expect(await visit(place, { token: `${newToken()}; Path=/` })).toEqual({ status: 400, cookies: [] });
});
