import { readFileSync } from "node:fs";
import { Data, NtExecutable, NtExecutableResource, Resource } from "resedit";
import { version } from "../../package.json";
import { BLOB, FUSE } from "./node-binary.ts";

const NAME = "Snakes and Ladders";
/** client/public/favicon.svg, at 16, 32, 48 and 256 pixels. */
const ICON = new URL("icon.ico", import.meta.url);

const RAW_DATA = 10;

/**
 * Puts the blob into node.exe, and replaces the name and icon that Explorer and the firewall show. Node's signature
 * no longer holds, and goes. postject is not used: it misreads the relocations of a file whose resources have changed.
 */
export function windowsProgram(nodeExe: Buffer, blob: Buffer): Buffer {
  const program = NtExecutable.from(nodeExe, { ignoreCert: true });
  const resources = NtExecutableResource.from(program);

  const icons = Data.IconFile.from(readFileSync(ICON)).icons.map(({ data }) => data);
  for (const { id, lang } of Resource.IconGroupEntry.fromEntries(resources.entries)) {
    Resource.IconGroupEntry.replaceIconsForResource(resources.entries, id, lang, icons);
  }
  for (const info of Resource.VersionInfo.fromEntries(resources.entries)) {
    for (const language of info.getAllLanguagesForStringValues()) {
      const files = { InternalName: "snakes-and-ladders", OriginalFilename: "snakes-and-ladders.exe" };
      info.setStringValues(language, { ...files, FileDescription: NAME, ProductName: NAME, CompanyName: NAME });
      info.setFileVersion(version, Number(language.lang));
      info.setProductVersion(version, Number(language.lang));
    }
    info.outputToResourceEntries(resources.entries);
  }
  resources.entries.push({ type: RAW_DATA, id: BLOB, lang: 0, codepage: 0, bin: new Uint8Array(blob).buffer });
  resources.outputResource(program);

  const bytes = Buffer.from(program.generate());
  bytes.write(`${FUSE}:1`, bytes.indexOf(`${FUSE}:0`));
  return bytes;
}
