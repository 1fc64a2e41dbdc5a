import { realpathSync, statfsSync } from "node:fs";

/** `\\server\share`, but not the long form of a drive, `\\?\C:\`. */
const WINDOWS_SHARE = /^\\\\(?![?.]\\(?!UNC\\))/i;
/** Linux's numbers for NFS, SMB, CIFS, SMB2 and AFS. macOS has no fixed ones. */
const NETWORK_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x5346414f];

/** SQLite's log needs shared memory, which a folder on another computer cannot give. */
export function isNetworkFolder(folder: string): boolean {
  // The real path of a mapped drive is its share.
  if (process.platform === "win32") return WINDOWS_SHARE.test(realpathSync.native(folder));
  return process.platform === "linux" && NETWORK_FILE_SYSTEMS.includes(statfsSync(folder).type);
}
