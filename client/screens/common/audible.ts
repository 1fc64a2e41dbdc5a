import { useServer } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { sound } from "../../storage/preferences.ts";

/** The operator can mute every device at once. */
export function useAudible(): boolean {
  const muted = useServer()?.muted === true;
  return useValue(sound) && !muted;
}
