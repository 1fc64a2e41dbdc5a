import { resolve } from "node:path";
import type { ServerOptions } from "../server.ts";
import { DEFAULT_RATE_LIMIT } from "../socket/limits.ts";
import { type Flags, quoted, wholeNumber } from "./flags.ts";
import { defaultDataFolder } from "./platform.ts";

export type ServeOptions = Pick<ServerOptions, "host" | "port" | "publicUrl" | "dataDir" | "mdns" | "rateLimit"> & {
  open: boolean;
};

export const FLAGS = {
  port: { value: "N", help: "the port; 0 takes any free one (default: the one used last, at first 4100)" },
  host: { value: "ADDRESS", help: "listen on this address only; a loopback address also turns mDNS off" },
  "data-dir": { value: "DIR", help: "where games and records are kept (default: your user's data folder)" },
  "public-url": { value: "URL", help: "the address to show and to put in QR codes" },
  "rate-limit": { value: "N", help: "messages a second for each connection" },
  "no-mdns": { help: "do not announce the server as snakes.local" },
  "no-open": { help: "do not open the browser" },
};
type Flag = keyof typeof FLAGS;

/** A flag wins over its variable: `--data-dir` over `SNAKES_DATA_DIR`. */
export function serveOptions(flags: Flags<typeof FLAGS>, env: NodeJS.ProcessEnv): ServeOptions {
  const variable = (flag: Flag): string => `SNAKES_${flag.toUpperCase().replaceAll("-", "_")}`;
  const source = (flag: Flag): string => (flag in flags ? `--${flag}` : variable(flag));
  const text = (flag: Flag): string | undefined => flags[flag]?.toString() ?? (env[variable(flag)] || undefined);
  const isSet = (flag: Flag): boolean => !/^(0|false|no|off)$/i.test(text(flag) ?? "0");
  const number = (flag: Flag, least: number, most: number): number | undefined => {
    const given = text(flag);
    return given === undefined ? undefined : wholeNumber(source(flag), given, least, most);
  };

  return {
    host: text("host"),
    port: number("port", 0, 65535),
    publicUrl: publicOrigin(text("public-url"), source("public-url")),
    dataDir: resolve(text("data-dir") ?? defaultDataFolder(process.platform, env)),
    rateLimit: number("rate-limit", 1, 1_000_000_000) ?? DEFAULT_RATE_LIMIT,
    mdns: !isSet("no-mdns"),
    open: !isSet("no-open"),
  };
}

function publicOrigin(given: string | undefined, source: string): string | undefined {
  if (given === undefined) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(`${source} must be an address with no path, such as http://192.168.1.20:4100, not ${quoted(given)}.`);
}
