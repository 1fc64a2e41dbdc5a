import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { rollDie, secureRandom } from "../shared/game/random.ts";
import { type Clock, SYSTEM_CLOCK } from "../shared/referee/clock.ts";
import { Referee } from "../shared/referee/referee.ts";
import { databaseFile, lockFolder, readSettings, writeSettings } from "./db/data-folder.ts";
import { DiskQuota } from "./db/disk-quota.ts";
import { SqliteStore } from "./db/sqlite-store.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { originCheck } from "./http/origins.ts";
import { isOwnAddress } from "./lan/addresses.ts";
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
  /** The folder that the build wrote. */
  built: string;
  warn(message: string): void;
  onNetworkChange?(info: NetworkInfo): void;
  limits?: Partial<Limits>;
  clock?: Clock;
  rollDie?: () => number;
}

export interface RunningServer {
  port: number;
  network: NetworkInfo;
  operatorKey: string;
  referee: Referee;
  close(): Promise<void>;
}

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
  const { host, publicUrl, dataDir, mdns, rateLimit, built, warn, clock = SYSTEM_CLOCK } = options;
  const onError = (error: unknown): void =>
    warn(`Something went wrong: ${error instanceof Error ? error.message : error}`);

  onClose(lockFolder(dataDir));
  const store = new SqliteStore(databaseFile(dataDir), warn);
  onClose(() => store.close());
  const { operatorKey, port: lastPort } = readSettings(dataDir);

  const random = secureRandom(crypto);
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
  const openRooms = new OpenRooms(referee, store, clock, onError);
  onClose(() => openRooms.close());
  const lessons: Lessons = new Lessons(store, { referee, clock, random, onError });
  onClose(() => lessons.close());
  await lessons.recover();

  const serverInfo = new ServerInfoFeed(buildId(built), process.platform);
  const isAllowed = originCheck(hostname(), publicUrl);
  const app = await createApp(built, isAllowed);
  const limits = { ...limitsFor(rateLimit), ...options.limits };
  const admission = new Admission(limits, operatorKey, store, clock);
  const diskQuota = new DiskQuota(limits.storedBytes, store, referee, clock, onError);
  const services = { referee, lessons, store, openRooms, serverInfo, admission, diskQuota, limits, isAllowed, onError };
  const io = openGateway(app.server, services);
  app.server.on("connection", (tcpSocket) => admission.onTcpSocket(tcpSocket));
  // Open sockets would hang the shutdown. Closing the transport, not the socket, lets pages reconnect by themselves.
  app.addHook("preClose", async () => void io.engine.close());
  app.server.on("connection", ({ remoteAddress }) => {
    if (!serverInfo.reached && remoteAddress && !isOwnAddress(remoteAddress)) serverInfo.update({ reached: true });
  });
  onClose(() => app.close());

  const port = await listen(app, host ?? "0.0.0.0", options.port, lastPort);
  try {
    writeSettings(dataDir, { port, operatorKey });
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
  return { port, network: network.info(), operatorKey, referee };
}

/** The page names every hashed file, so its own hash changes with any of them. */
function buildId(built: string): string {
  return createHash("sha256")
    .update(readFileSync(join(built, "client", "index.html")))
    .digest("hex")
    .slice(0, 12);
}
