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

test("the operator's key is confirmed but put in no cookie, and the token alone does not bring it back", async () => {
  const [place, visit] = [await serverFixture(), browser()];
  const key = place.server.running.operatorKey;
  expect(await visit(place, { keys: [key.slice(1)] })).not.toHaveProperty("operator");
  const { operator, cookies, token } = await visit(place, { keys: [key.slice(1), key] });
  expect(operator).toBe(key);
  expect(cookies.join()).not.toContain(key);
  expect(await visit(place)).toEqual({ status: 200, cookies, token });
  const impostor = await place.join({ token });
  expect((await impostor.ask("library:list", { kind: "class" })).reason).toBe("not-operator");
});

test("a key that an old cookie holds is cleared, and not honoured", async () => {
  const [place, visit] = [await serverFixture(), browser()];
  const cookie = `snakes-operator-0a1b2c3d=${place.server.running.operatorKey}; other=1`;
  const answer = await visit(place, {}, { cookie });
  expect(answer).not.toHaveProperty("operator");
  expect(answer.cookies.slice(1)).toEqual([
    "snakes-operator-0a1b2c3d=; Max-Age=0; Path=/identity; HttpOnly; SameSite=Strict",
  ]);
});

test("another site's page, or a token that is none, is refused and changes nothing", async () => {
  const [place, visit] = [await serverFixture(), browser()];
  expect(await visit(place, {}, { origin: "http://127.0.0.1:1" })).toEqual({ status: 403, cookies: [] });
  expect(await visit(place, { token: `${newToken()}; Path=/` })).toEqual({ status: 400, cookies: [] });
});
