import { basename } from "node:path";
import { isSea } from "node:sea";
import type { ServerInfo } from "../../shared/protocol/messages.ts";
import { sameJson } from "../../shared/room/view.ts";

type SharedInfo = Omit<ServerInfo, "isOperator">;

/** A firewall lists a Windows program by its description, and any other by its file's name. */
function programName(platform: NodeJS.Platform): string {
  if (platform !== "win32") return basename(process.execPath);
  return isSea() ? "Snakes and Ladders" : "Node.js";
}

/** What every page is told about the server itself, on connecting and whenever it changes. */
export class ServerInfoFeed {
  onChange = (): void => {};
  info: SharedInfo;

  constructor(build: string, platform: NodeJS.Platform) {
    const system = platform === "win32" ? "windows" : platform === "darwin" ? "mac" : "linux";
    this.info = {
      build,
      platform: system,
      program: programName(platform),
      addresses: [],
      localUrl: null,
      neighbours: [],
      reached: false,
      muted: false,
    };
  }

  update(changes: Partial<SharedInfo>): void {
    // On another network, nobody has got through yet.
    const moved = changes.addresses && !sameJson(changes.addresses[0], this.info.addresses[0]);
    const info = { ...this.info, ...(moved && { reached: false }), ...changes };
    if (sameJson(info, this.info)) return;
    this.info = info;
    this.onChange();
  }
}
