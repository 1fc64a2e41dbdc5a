import type { JSX } from "preact";
import { useServer } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { sound } from "../../storage/preferences.ts";
import { IconButton } from "../../ui/button.tsx";
import { showToast } from "../../ui/toast.tsx";

/** The operator can mute every device at once. */
export function useAudible(): boolean {
  const muted = useServer()?.muted === true;
  return useValue(sound) && !muted;
}

/** While the operator has muted every device it shows off, and a tap says why. */
export function SoundButton(): JSX.Element {
  const muted = useServer()?.muted === true;
  const on = useAudible();
  const toggle = (): void => (muted ? showToast(t.common.allMuted) : sound.set(!on));
  return <IconButton icon={on ? "sound" : "mute"} label={t.common.sound} pressed={on} onClick={toggle} />;
}
