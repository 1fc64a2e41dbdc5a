import { useServer } from "../backend/backend.ts";
import { sound } from "../device/preferences.ts";
import { useValue } from "../observable.ts";

/** The operator can hush every device at once. */
export function useAudible(): boolean {
  const muted = useServer()?.muted === true;
  return useValue(sound) && !muted;
}
