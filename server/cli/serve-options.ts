import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { defaultDataFolder } from "../db/data-folder.ts";
import type { ServerOptions } from "../server.ts";
import { DEFAULT_RATE_LIMIT } from "../socket/limits.ts";

export type ServeOptions = Pick<ServerOptions, "host" | "port" | "publicUrl" | "dataDir" | "mdns" | "rateLimit"> & {
  open: boolean;
};

const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  "data-dir": { type: "string" },
  "public-url": { type: "string" },
  "rate-limit": { type: "string" },
  "no-mdns": { type: "boolean" },
  "no-open": { type: "boolean" },
} as const;
type Flag = keyof typeof FLAGS;

/** A flag wins over its variable: `--data-dir` over `SNAKES_DATA_DIR`. */
export function serveOptions(args: string[], env: NodeJS.ProcessEnv): ServeOptions {
  const { values } = parseArgs({ args, options: FLAGS });
  const variable = (flag: Flag): string => `SNAKES_${flag.toUpperCase().replace("-", "_")}`;
  const source = (flag: Flag): string => (flag in values ? `--${flag}` : variable(flag));
  const text = (flag: Flag): string | undefined => {
    if (values[flag] === "") throw new Error(`--${flag} needs a value.`);
    return values[flag]?.toString() ?? (env[variable(flag)] || undefined);
  };
  const isSet = (flag: Flag): boolean => !/^(0|false|no|off)$/i.test(text(flag) ?? "0");
  const number = (flag: Flag, least: number, most: number): number | undefined => {
    const given = text(flag);
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new Error(`${source(flag)} must be a whole number from ${least} to ${most}, not ${JSON.stringify(given)}.`);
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
  throw new Error(
    `${source} must be an address with no path, such as http://192.168.1.20:4100, not ${JSON.stringify(given)}.`,
  );
}
