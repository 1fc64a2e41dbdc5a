import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BUILT } from "../../support/server.ts";
import { serverFixture } from "../socket/fixture.ts";

const built = (file: string) => readFileSync(join(BUILT, file), "utf8");
const SCRIPT = /\/assets\/[\w-]+\.js/.exec(built("client/index.html"))[0];

test("the app is at / and at any room's address, and is checked for changes on every visit", async () => {
  const { http } = await serverFixture();
  for (const path of ["/", "/r/BDFG", "/r/bdfg?from=card"]) {
    const { status, headers, body } = await http(path);
    expect([status, headers["cache-control"], `${body}`]).toEqual([200, "no-cache", built("client/index.html")]);
    expect(headers["content-type"]).toMatch(/^text\/html/);
    expect((await http(path, { "if-none-match": headers.etag })).status).toBe(304);
  }
});

test("a room's link that is nearly right leads to the room", async () => {
  const { http } = await serverFixture();
  for (const path of [
    "/r/BDFG/",
    "/R/BDFG",
    "/R/BDFG/?from=card",
    "/BDFG",
    "/bdfg/",
    "/BDFG.",
    "/r/BDFG/,",
    "/BDFG%E2%80%9D",
  ]) {
    const { status, headers } = await http(path);
    expect([status, headers.location?.toUpperCase()], path).toEqual([302, "/R/BDFG"]);
  }
  for (const path of ["/admin", "/robots.txt", "//BDFG", "/BDFG/more"]) expect((await http(path)).status).toBe(404);
});

test("a refused Host is told of --public-url", async () => {
  const { status, body } = await (await serverFixture()).http("/", { host: "games.school.example" });
  expect([status, `${body}`]).toEqual([403, expect.stringContaining("--public-url")]);
});

test("the single file says why it does not start in an iPhone's preview, and may start a worker", () => {
  const page = built("snakes-and-ladders.html");
  expect(/<p id="unstarted">([^<]+)/.exec(page)[1]).toMatch(/iPhone.*preview/);
  expect(/Content-Security-Policy" content="([^"]+)/.exec(page)[1]).toContain("worker-src blob:");
});

test("the single file and the health check are served", async () => {
  const { http } = await serverFixture();
  expect(`${(await http("/snakes-and-ladders.html")).body}`).toBe(built("snakes-and-ladders.html"));
  expect(JSON.parse(`${(await http("/healthz")).body}`)).toEqual({ status: "ok" });
});

test("hashed files are cached for good, and go as gzip only to those who accept it", async () => {
  const { http } = await serverFixture();
  const plain = await http(SCRIPT);
  expect(plain.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect(`${plain.body}`).toBe(built(`client${SCRIPT}`));
  for (const [path, file] of [
    [SCRIPT, `client${SCRIPT}`],
    ["/", "client/index.html"],
  ]) {
    const { headers, body } = await http(path, { "accept-encoding": "gzip, deflate, br" });
    expect(headers).toMatchObject({ "content-encoding": "gzip", vary: expect.stringMatching(/accept-encoding/i) });
    expect(`${gunzipSync(body)}`).toBe(built(file));
  }
});

test("nothing outside the built pages is served, and a miss is not cached", async () => {
  const { http } = await serverFixture();
  const up = ["../", "..%2f", "%2e%2e/", "..\\", "..%5c"].map((step) => `/assets/${step}${step}server/snakes.js`);
  for (const path of [...up, "/server/snakes.js", "/assets/", "/assets/old.js", "/r/A/B"]) {
    const { status, headers } = await http(path);
    expect([400, 403, 404], path).toContain(status);
    expect(headers["cache-control"] ?? "", path).not.toContain("immutable");
  }
});

test("the content security policy allows only this server, and nothing that blanks a page on plain HTTP", async () => {
  const { http } = await serverFixture();
  for (const path of ["/", "/r/BDFG", SCRIPT, "/nowhere"]) {
    const { headers } = await http(path, { host: "snakes.local:4100" });
    expect(headers["content-security-policy"].split(";").sort()).toEqual([
      "base-uri 'none'",
      "connect-src 'self' ws://snakes.local:4100 wss://snakes.local:4100",
      "default-src 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
      "img-src 'self' data:",
      "media-src 'self'",
      "script-src 'self'",
      "style-src 'self'",
      "worker-src blob:",
    ]);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    for (const name of ["strict-transport-security", "cross-origin-opener-policy", "origin-agent-cluster"]) {
      expect(headers).not.toHaveProperty(name);
    }
  }
});
