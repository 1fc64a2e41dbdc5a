import { createHash, timingSafeEqual } from "node:crypto";
import { parse } from "node:querystring";
import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { Secret } from "../../shared/room/commands.ts";

const PATH = "/identity";
const TOKEN_COOKIE = "snakes-token";
/** An earlier version kept each server's key in a cookie whose name began so. */
const KEY_COOKIE = /^snakes-operator-\w+$/;
/** The longest that a browser allows. Each visit renews it. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;

/** `isNew` says that the page has only just made `token`. `keys` are the operator's keys that it has been given. */
const Secrets = z.object({ token: Secret, isNew: z.boolean(), keys: z.array(z.string()) });

export function digest(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(digest(a), digest(b));
}

function cookie(name: string, value: string, seconds: number): string {
  return `${name}=${value}; Max-Age=${seconds}; Path=${PATH}; HttpOnly; SameSite=Strict`;
}

/**
 * Keeps a copy of a page's token in a cookie, and hands it back to a page that has none. Safari erases localStorage
 * after a week without a visit, and each port has its own; a server's cookie outlasts both.
 *
 * Whatever its path, a cookie also goes to a program on any other port of this address (RFC 6265, 8.5). So the
 * operator's key is in none, and a token must never be enough for what is the operator's.
 */
export function serveIdentity(app: FastifyInstance, operatorKey: string): void {
  app.post(PATH, ({ body, headers }, reply) => {
    const secrets = Secrets.safeParse(body).data;
    if (!secrets) return reply.code(400).type("text/plain").send("That is not what a page of the game sends.");
    const cookies = parse(headers.cookie ?? "", "; ");
    const token = (secrets.isNew && Secret.safeParse(cookies[TOKEN_COOKIE]).data) || secrets.token;
    const operator = secrets.keys.find((key) => isSameSecret(key, operatorKey));
    reply.header("set-cookie", cookie(TOKEN_COOKIE, token, KEPT_SECONDS));
    for (const name of Object.keys(cookies)) if (KEY_COOKIE.test(name)) reply.header("set-cookie", cookie(name, "", 0));
    return reply.header("cache-control", "no-store").send({ token, operator });
  });
}
