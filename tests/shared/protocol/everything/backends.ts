import { everythingHandlers } from "../../../../shared/protocol/everything/handlers.ts";
import { libraryHandlers } from "../../../../shared/protocol/library.ts";
import { openSession } from "../../../../shared/protocol/session.ts";
import { localMedium } from "../../../server/db/stores.ts";
import { refereeOver } from "../../referee/fixture.ts";

/** What the single file runs, over a localStorage of its own. */
export function singleFile(seed = 1) {
  const medium = localMedium();
  const fixture = refereeOver(medium.open(), seed);
  const actor = { device: "here", isOperator: false };
  const handlers = {
    ...openSession(fixture.referee, actor, () => {}).handlers,
    ...everythingHandlers(fixture.referee, actor),
    ...libraryHandlers(medium.library(), actor, () => {}),
  };
  return { ...fixture, storage: medium.storage, request: async (name, ask) => handlers[name](ask) };
}

export const linkTo = (device) => ({ ...device, request: device.ask });
