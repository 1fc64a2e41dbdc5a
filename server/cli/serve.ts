import { isSea } from "node:sea";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { NetworkInfo } from "../lan/network.ts";
import { wasDoubleClicked } from "./double-click.ts";
import type { Flags } from "./flags.ts";
import { openBrowser } from "./platform.ts";
import { FLAGS, type ServeOptions, serveOptions } from "./serve-options.ts";
import { banner, openTerminal, type Terminal } from "./terminal.ts";

export const USAGE = `
snakes [serve] [--help] [--version]
  Hosts games for this network. Each flag can also be a variable: SNAKES_PORT, SNAKES_NO_MDNS=1 and so on.
`;
export const LAST_FLAG_WINS = true;
export { FLAGS };

/** SIGHUP is a closed terminal, on Windows too, and SIGBREAK is Ctrl-Break there. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

export async function run(flags: Flags<typeof FLAGS>): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const options = serveOptions(flags, process.env);
  const { FolderInUse, runningLink } = await import("../db/data-folder.ts");
  const terminal = openTerminal();
  try {
    await host(options, terminal);
  } catch (error) {
    const link = error instanceof FolderInUse && wasDoubleClicked() && (await runningLink(options.dataDir));
    if (!link) throw error;
    terminal.log(`Snakes and Ladders is already running: ${link}`);
    if (options.open) openBrowser(link);
  } finally {
    await terminal.close();
  }
  process.exit();
}

async function host({ open, ...options }: ServeOptions, { log, warn }: Terminal): Promise<void> {
  const { startServer } = await import("../server.ts");
  let shown: NetworkInfo | undefined;
  const show = (network: NetworkInfo): void => {
    if (network.addresses[0]?.url !== shown?.addresses[0]?.url) log(banner(network, isatty(1)));
    if (network.localUrl && network.localUrl !== shown?.localUrl) log(`Also at ${network.localUrl}`);
    shown = network;
  };
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  // The build puts this file in dist/server.
  const built = isSea() ? undefined : fileURLToPath(new URL("..", import.meta.url));
  const server = await startServer({ ...options, built, warn, onNetworkChange: show, onStop: stop });

  // The listeners stay, because under npm Ctrl-C arrives twice: from the terminal, and passed on by npm.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  show(server.network);
  log(`Your private link, which manages every room: ${server.operatorLink}`);
  log(isSea() ? "Keep this window open while you play. Press Ctrl-C to stop." : "Press Ctrl-C to stop.");
  if (open && (wasDoubleClicked() || (isatty(0) && isatty(1)))) openBrowser(server.operatorLink);

  await stopped;
  await server.close();
  log("Stopped. Every game is saved.");
}
