import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { NetworkInfo } from "../lan/network.ts";
import type { Flags } from "./flags.ts";
import { FLAGS, serveOptions } from "./serve-options.ts";
import { banner, openBrowser, operatorLink } from "./startup-output.ts";

export const USAGE = `
snakes [serve] [--help] [--version]
  Hosts games for this network. Each flag can also be a variable: SNAKES_PORT, SNAKES_NO_MDNS=1 and so on.
`;
export const LAST_FLAG_WINS = true;
export { FLAGS };

/** The build puts this file in dist/server. */
const BUILT = fileURLToPath(new URL("..", import.meta.url));

/** SIGHUP is a closed terminal, on Windows too, and SIGBREAK is Ctrl-Break there. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

export async function run(flags: Flags<typeof FLAGS>): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const { startServer } = await import("../server.ts");
  const { open, ...options } = serveOptions(flags, process.env);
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
