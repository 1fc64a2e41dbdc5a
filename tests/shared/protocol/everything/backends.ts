import { LocalLibrary } from "../../../../client/storage/local-library.ts";
import { everythingHandlers } from "../../../../shared/protocol/everything/handlers.ts";
import { libraryHandlers } from "../../../../shared/protocol/library.ts";
import { openSession } from "../../../../shared/protocol/session.ts";
import { localMedium } from "../../../server/db/stores.ts";
import { refereeOver } from "../../referee/table.ts";

/** What the single file runs, over a localStorage of its own. */
export function singleFile(seed = 1) {
  const medium = localMedium();
  const club = refereeOver(medium.open(), seed);
  const actor = { device: "here", isOperator: false };
  const handlers = {
    ...openSession(club.referee, actor, () => {}).handlers,
    ...everythingHandlers(club.referee, actor),
    ...libraryHandlers(new LocalLibrary(medium.storage, () => {}), actor, () => {}),
  };
  return { ...club, request: async (name, ask) => handlers[name](ask) };
}

export const linkTo = (device) => ({ ...device, request: device.ask });
