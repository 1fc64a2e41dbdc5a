import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { type Random, rollDie, secureRandom } from "../shared/game/random.ts";
import { type Clock, SYSTEM_CLOCK } from "../shared/referee/clock.ts";
import { Referee } from "../shared/referee/referee.ts";
import { databaseFile, lockFolder, readSettings, writeRunningLink, writeSettings } from "./db/data-folder.ts";
import { DiskQuota } from "./db/disk-quota.ts";
import { SqliteStore } from "./db/sqlite-store.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { originCheck } from "./http/origins.ts";
import { unpackPages } from "./http/packed-pages.ts";
import { isFromAnotherDevice, operatorLinkOf } from "./lan/addresses.ts";
import { joinNetwork, type NetworkInfo } from "./lan/network.ts";
import { Lessons } from "./lesson/lessons.ts";
import { Admission } from "./socket/admission.ts";
import { openGateway } from "./socket/gateway.ts";
import { type Limits, limitsFor } from "./socket/limits.ts";
import { OpenRooms } from "./socket/open-rooms.ts";
import { ServerInfoFeed } from "./socket/server-info.ts";

export interface ServerOptions {
  host?: string;
  port?: number;
  publicUrl?: string;
  dataDir: string;
  mdns: boolean;
  rateLimit: number;
  /** The folder that the build wrote. The one-file program has none, and brings its own pages. */
  built: string | undefined;
  warn(message: string): void;
  onNetworkChange?(info: NetworkInfo): void;
  /** The operator has asked, from the page, for the server to be closed. */
  onStop?(): void;
  limits?: Partial<Limits>;
  clock?: Clock;
  random?: Random;
  rollDie?: () => number;
}

interface RunningServer {
  port: number;
  network: NetworkInfo;
  operatorKey: string;
  operatorLink: string;
  referee: Referee;
  close(): Promise<void>;
}

/** Time for the answer to `operator:stop` to leave. */
const LAST_ANSWER_MS = 200;

/** Puts the parts together. If one cannot start, those before it are closed again. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    return { ...(await startParts(options, (closer) => closers.push(closer))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startParts(
  options: ServerOptions,
  onClose: (closer: () => unknown) => void,
): Promise<Omit<RunningServer, "close">> {
  const { host, publicUrl, dataDir, mdns, rateLimit, warn, clock = SYSTEM_CLOCK } = options;
  const onError = (error: unknown): void =>
    warn(`Something went wrong: ${error instanceof Error ? error.message : error}`);

  onClose(lockFolder(dataDir));
  const store = new SqliteStore(databaseFile(dataDir), warn);
  onClose(() => store.close());
  const { operatorKey, port: lastPort } = readSettings(dataDir);
  const built = options.built ?? unpackPages(dataDir);

  const random = options.random ?? secureRandom(crypto);
  const die = options.rollDie ?? (() => rollDie(random));
  const referee: Referee = new Referee({
    store,
    clock,
    random,
    rollDie: die,
    onError,
    onListChange: () => openRooms.changed(),
    onChange: (live, change) => lessons.onRoomChange(live, change),
    isCodeTaken: (code) => lessons.has(code),
  });
  const openRooms = new OpenRooms(referee, clock, onError);
  onClose(() => openRooms.close());
  const lessons: Lessons = new Lessons(store, { referee, clock, random, onError });
  onClose(() => lessons.close());
  await lessons.recover();

  const serverInfo = new ServerInfoFeed(buildId(built), process.platform);
  const isAllowed = originCheck(hostname(), publicUrl);
  const app = await createApp(built, isAllowed, operatorKey, store.pictures);
  const limits = { ...limitsFor(rateLimit), ...options.limits };
  const admission = new Admission(limits, operatorKey, store, clock);
  const diskQuota = new DiskQuota(limits.storedBytes, store, referee, clock, onError);
  const stop = (): void => void setTimeout(() => options.onStop?.(), LAST_ANSWER_MS);
  const services = {
    referee,
    lessons,
    store,
    openRooms,
    serverInfo,
    admission,
    diskQuota,
    limits,
    isAllowed,
    onError,
    stop,
  };
  const io = openGateway(app.server, services);
  app.server.on("connection", (tcpSocket) => admission.onTcpSocket(tcpSocket));
  // Open sockets would hang the shutdown. Closing the transport, not the socket, lets pages reconnect by themselves.
  app.addHook("preClose", async () => void io.engine.close());
  const noteArrival = ({ socket: { remoteAddress }, headers }: IncomingMessage): void => {
    if (serverInfo.info.reached || !remoteAddress) return;
    if (isFromAnotherDevice(remoteAddress, headers.host ?? "")) serverInfo.update({ reached: true });
  };
  app.server.on("request", noteArrival).on("upgrade", noteArrival);
  onClose(() => app.close());

  const port = await listen(app, host ?? "0.0.0.0", options.port, lastPort);
  const isFallback = options.port === undefined && port !== lastPort;
  if (isFallback) warn(`Port ${lastPort} is busy, so this run uses port ${port}.`);
  const operatorLink = operatorLinkOf(host, port, operatorKey);
  try {
    writeSettings(dataDir, { port: isFallback ? lastPort : port, operatorKey });
    writeRunningLink(dataDir, operatorLink);
  } catch (error) {
    onError(error);
  }

  const onChange = (info: NetworkInfo): void => {
    serverInfo.update(info);
    options.onNetworkChange?.(info);
  };
  const network = joinNetwork({ host, port, publicUrl, mdns, onChange, onWarning: warn });
  onClose(() => network.close());
  serverInfo.update(network.info());
  return { port, network: network.info(), operatorKey, operatorLink, referee };
}

/** The page names every hashed file, so its own hash changes with any of them. */
function buildId(built: string): string {
  return createHash("sha256")
    .update(readFileSync(join(built, "client", "index.html")))
    .digest("hex")
    .slice(0, 12);
}
