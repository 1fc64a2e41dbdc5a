import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/i18n.ts";
import { showToast } from "./toast.tsx";

/** A component whose code is fetched when it is first shown. Without `onFail`, a failure goes to the error screen. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFail?: (props: NoInfer<Props>) => void,
): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  return (props: Props): JSX.Element | null => {
    const [{ Loaded, error }, settle] = useState<{ Loaded?: ComponentType<Props>; error?: unknown }>({ Loaded: known });
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          known = component;
          settle({ Loaded: component });
        },
        (cause: unknown) => (onFail ? onFail(props) : settle({ error: cause })),
      );
    }, []);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** A dialog that cannot be fetched shows a toast, so that the screen behind it stays. */
export function dialogOnDemand<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return onDemand(load, ({ onClose }) => {
    showToast(t.reasons.offline);
    onClose();
  });
}
