import * as z from "zod/mini";
import { Secret } from "../../shared/room/commands.ts";
import { newSecret } from "../browser/secrets.ts";
import { sleep } from "../browser/sleep.ts";
import { preference } from "../storage/preferences.ts";

const RETRY_MS = 1000;

const Identity = z.object({ token: Secret, operator: z.optional(Secret) });
type Identity = z.infer<typeof Identity>;

const token = preference("token", Secret, "");
const operator = preference<string | undefined>("operator", z.optional(Secret), undefined);

/** Takes whatever follows `#operator=` out of the address bar, since a broken key is nearly the secret. */
export function takeKeyFromAddress(): string | undefined {
  const [, key] = /^#operator=([\w-]{0,65})/.exec(location.hash) ?? [];
  if (key !== undefined) history.replaceState(history.state, "", location.pathname);
  return key;
}

async function askServer(keys: string[]): Promise<Identity> {
  const secrets = { token: token.get() || newSecret(), isNew: !token.get(), keys };
  const headers = { "content-type": "application/json" };
  const reply = await fetch("/identity", { method: "POST", headers, body: JSON.stringify(secrets) });
  return Identity.parse(await reply.json());
}

/**
 * Who this device is: what localStorage says, or else what the server's cookie says.
 * It waits for the server, because a new token made in its absence would replace the one that holds the seats.
 */
export async function findIdentity(keyInLink: string | undefined): Promise<Identity> {
  const keys = [keyInLink, operator.get()].flatMap((key) => key ?? []);
  for (;;) {
    const found = await askServer(keys).catch(() => null);
    if (found) {
      if (!token.get()) token.set(found.token);
      if (found.operator) operator.set(found.operator);
      return { token: token.get(), operator: found.operator };
    }
    await sleep(RETRY_MS);
  }
}
