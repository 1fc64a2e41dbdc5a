import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { NetworkInfo } from "../lan/network.ts";
import { banner, operatorLink } from "./banner.ts";
import { openBrowser } from "./open-browser.ts";
import { requireSqlite } from "./sqlite.ts";

export const USAGE = `
snakes [serve]
  Hosts games for this network. Each flag can also be a variable: SNAKES_PORT, SNAKES_NO_MDNS=1 and so on.
  --port N          the port; 0 takes any free one (default: the one used last, at first 4100)
  --host ADDRESS    listen on this address only; a loopback address also turns mDNS off
  --data-dir DIR    where games and records are kept (default: your user's data folder)
  --public-url URL  the address to show and to put in QR codes
  --rate-limit N    messages a second for each connection
  --no-mdns         do not announce the server as snakes.local
  --no-open         do not open the browser
  --help, --version
`;

/** The build puts this file in dist/server. */
const BUILT = fileURLToPath(new URL("..", import.meta.url));

/** SIGHUP is a closed terminal, on Windows too, and SIGBREAK is Ctrl-Break there. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

export async function run(args: string[]): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  await requireSqlite();
  const [{ serveOptions }, { startServer }] = await Promise.all([import("./serve-options.ts"), import("../server.ts")]);
  const { open, ...options } = serveOptions(args, process.env);
  const interactive = process.stdout.isTTY === true && process.stdin.isTTY === true;

  let shown: NetworkInfo | undefined;
  const show = (network: NetworkInfo): void => {
    if (network.addresses[0]?.url !== shown?.addresses[0]?.url) console.log(banner(network, process.stdout.isTTY));
    if (network.localUrl && network.localUrl !== shown?.localUrl) console.log(`Also at ${network.localUrl}`);
    shown = network;
  };
  const server = await startServer({ ...options, built: BUILT, warn: console.error, onNetworkChange: show });

  // The listeners stay, because under npm Ctrl-C arrives twice: from the terminal, and passed on by npm.
  const signalled = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });

  const operatorUrl = operatorLink(options.host, server.port, server.operatorKey);
  show(server.network);
  console.log(`Your private link, which manages every room: ${operatorUrl}\nPress Ctrl-C to stop.`);
  if (open && interactive) openBrowser(operatorUrl);

  await signalled;
  await server.close();
  console.log("Stopped. Every game is saved.");
  process.exit();
}
