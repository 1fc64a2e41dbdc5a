import { useState } from "preact/hooks";
import { newSecret } from "../../browser/secrets.ts";

/** The same request keeps the same id, so that a second try after a lost answer finds what the first one made. */
export function useRequestId(): (request: object) => string {
  const [ids] = useState(() => new Map<string, string>());
  return (request) => {
    const key = JSON.stringify(request);
    const id = ids.get(key) ?? newSecret();
    ids.set(key, id);
    return id;
  };
}
