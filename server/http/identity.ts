import { createHash, timingSafeEqual } from "node:crypto";
import { parse } from "node:querystring";
import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { Secret } from "../../shared/room/commands.ts";

const PATH = "/identity";
const TOKEN_COOKIE = "snakes-token";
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

/** The path keeps a cookie from the other programs on this computer, since cookies ignore the port. */
function cookie(name: string, value: string): string {
  return `${name}=${value}; Max-Age=${KEPT_SECONDS}; Path=${PATH}; HttpOnly; SameSite=Strict`;
}

/**
 * Keeps a copy of a page's token, and of the operator's key, in cookies, and hands them back to a page that has none.
 * Safari erases localStorage after a week without a visit, and each port has its own; a server's cookie outlasts both.
 */
export function serveIdentity(app: FastifyInstance, operatorKey: string): void {
  // Two servers on one computer share their cookies, and each has its own key.
  const keyCookie = `snakes-operator-${digest(operatorKey).toString("hex", 0, 4)}`;

  app.post(PATH, ({ body, headers }, reply) => {
    const secrets = Secrets.safeParse(body).data;
    if (!secrets) return reply.code(400).type("text/plain").send("That is not what a page of the game sends.");
    const cookies = parse(headers.cookie ?? "", "; ");
    const token = (secrets.isNew && Secret.safeParse(cookies[TOKEN_COOKIE]).data) || secrets.token;
    const operator = secrets.keys.concat(cookies[keyCookie] ?? []).find((key) => isSameSecret(key, operatorKey));
    reply.header("set-cookie", cookie(TOKEN_COOKIE, token));
    if (operator) reply.header("set-cookie", cookie(keyCookie, operator));
    return reply.header("cache-control", "no-store").send({ token, operator });
  });
}
