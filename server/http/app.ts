import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import type { PictureStore } from "../../shared/protocol/pictures.ts";
import { PictureId } from "../../shared/questions/sources.ts";
import { withoutPunctuation } from "../../shared/room/codes.ts";
import { serveIdentity } from "./identity.ts";
import type { OriginCheck } from "./origins.ts";

const SINGLE_FILE = "snakes-and-ladders.html";

const WRONG_HOST = "Open the game by the address that the server shows, or start it with this one as --public-url.";
/** A room's link as people mistype it: /r/CODE/, /R/CODE or /CODE. A code has no vowels, unlike other pages' names. */
const NEAR_MISS = /^\/(?:r\/([\w%-]+)|([^\W\d_aeiou]{4,}))\/?(?:\?|$)/i;

const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  mediaSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  // Files are read in workers whose code comes as a string.
  workerSrc: ["blob:"],
  // Safari 14 does not count a WebSocket as 'self'.
  connectSrc: ["'self'", ({ headers }: IncomingMessage): string => `ws://${headers.host} wss://${headers.host}`],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

/** The pages and files. `built` is the folder that the build wrote. */
export async function createApp(
  built: string,
  isAllowed: OriginCheck,
  operatorKey: string,
  pictures: PictureStore,
): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true, bodyLimit: 1024, requestTimeout: 30_000 });

  app.addHook("onRequest", async (request, reply) => {
    if (isAllowed(request.headers)) return;
    await reply.code(403).type("text/plain").send(WRONG_HOST);
  });
  // Over plain HTTP these three defaults, and upgrade-insecure-requests, leave the page blank or log errors.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  const client = join(built, "client");
  await app.register(staticFiles, {
    root: join(client, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
    index: false,
  });

  const unhashed = (reply: FastifyReply, file: string, folder: string = client): FastifyReply =>
    reply.header("cache-control", "no-cache").sendFile(file, folder, { cacheControl: false });

  app.get("/", (_, reply) => unhashed(reply, "index.html"));
  app.get("/r/:code", (_, reply) => unhashed(reply, "index.html"));
  app.get("/favicon.svg", (_, reply) => unhashed(reply, "favicon.svg"));
  app.get("/healthz", () => ({ status: "ok" }));
  app.get(`/${SINGLE_FILE}`, (_, reply) =>
    unhashed(reply.header("content-disposition", `attachment; filename="${SINGLE_FILE}"`), SINGLE_FILE, built),
  );
  app.get<{ Params: { id: string } }>("/pictures/:id", async ({ params: { id } }, reply) => {
    const data = PictureId.safeParse(id).success && (await pictures.get(id));
    if (!data) return reply.code(404).type("text/plain").send("There is no such picture.");
    reply.header("cache-control", "private, max-age=31536000, immutable");
    return reply.type("image/jpeg").send(Buffer.from(data, "base64"));
  });
  serveIdentity(app, operatorKey);
  app.setNotFoundHandler(({ url }, reply) => {
    const [, inLink, code = inLink] = NEAR_MISS.exec(withoutPunctuation(url)) ?? [];
    if (code) return reply.redirect(`/r/${code}`);
    return reply.code(404).type("text/plain").send("There is no such page. The game is at /.");
  });
  return app;
}
