import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown. A failure goes to the app's error screen. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props): JSX.Element | null => {
    const [{ error }, settle] = useState<{ error?: unknown }>({});
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          settle({});
        },
        (cause: unknown) => settle({ error: cause }),
      );
    }, []);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
