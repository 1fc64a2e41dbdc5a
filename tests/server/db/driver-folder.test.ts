import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockFolder } from "../../../server/db/data-folder.ts";
import { tempFolder } from "../../support/server.ts";

const { native, statfsSync } = vi.hoisted(() => ({ native: vi.fn(), statfsSync: vi.fn() }));
vi.mock("node:fs", async (original) => ({ ...(await original()), realpathSync: { native }, statfsSync }));

test.each([
  ["win32", String.raw`\\school\pupils\games`, true],
  ["win32", String.raw`\\?\UNC\school\pupils`, true],
  ["win32", String.raw`\\?\C:\games`, false],
  ["win32", String.raw`C:\games`, false],
  ["linux", 0x6969, true],
  ["linux", 0xfe534d42, true],
  ["linux", 0xef53, false],
])(
  "on %s, whether a data folder that is really %s is refused as being on the network: %s",
  (system, place, refused) => {
    const { path, remove } = tempFolder();
    onTestFinished(remove);
    const platform = vi.spyOn(process, "platform", "get").mockReturnValue(system);
    onTestFinished(() => platform.mockRestore());
    native.mockReturnValue(place);
    statfsSync.mockReturnValue({ type: place });
    const lockAndRelease = () => lockFolder(path)();
    if (refused) expect(lockAndRelease).toThrow(/is on the network.*--data-dir\.$/);
    else lockAndRelease();
    expect(readdirSync(path)).toEqual(refused ? [] : ["server.lock"]);
  },
);
