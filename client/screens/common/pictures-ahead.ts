import { useEffect } from "preact/hooks";
import { useBackend } from "../../backend/backend.ts";

/** Brings the pictures of coming questions into the browser's cache. Without a server they are at hand already. */
export function usePicturesAhead(ids: string[] = []): void {
  const { hasNetwork } = useBackend();
  useEffect(() => {
    if (hasNetwork) for (const id of ids) new Image().src = `/pictures/${id}`;
  }, [ids.join()]);
}
