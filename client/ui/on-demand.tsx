import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { reloadIfReachable, reloadWhenReachable } from "../browser/reload.ts";
import { loadPhrases, t } from "../i18n/i18n.ts";
import { Notice } from "./notice.tsx";
import { showToast } from "./toast.tsx";

type Load<Props> = () => Promise<ComponentType<Props>>;

function fetched<Props extends object>(
  load: Load<Props>,
  Failed: ComponentType<{ cause: unknown; props: Props }>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props): JSX.Element | null => {
    const isKnown = Loaded !== undefined;
    const [outcome, settle] = useState<{ cause?: unknown } | null>(null);
    // A plain effect would wait for a frame before it began to fetch.
    useLayoutEffect(() => {
      if (isKnown) return;
      load()
        .then(async (component) => {
          await loadPhrases();
          Loaded = component;
          settle({});
        })
        .catch((cause: unknown) => settle({ cause }));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome && <Failed cause={outcome.cause} props={props} />;
  };
}

function WaitingForNetwork({ cause }: { cause: unknown }): JSX.Element {
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    let isShown = true;
    void reloadWhenReachable(() => isShown).then((helps) => setBroken(!helps));
    return () => {
      isShown = false;
    };
  }, []);
  if (isBroken) throw cause;
  return (
    <div class="notice-alone">
      <Notice icon="offline" text={t.trouble.offline} />
    </div>
  );
}

/** A component whose code is fetched when it is first shown. If the network is down, it waits for it. */
export function onDemand<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return fetched(load, WaitingForNetwork);
}

/** A dialog that cannot be fetched shows a toast, so that the screen behind it stays. A second failure reloads. */
export function dialogOnDemand<Props extends { onClose(): void }>(load: Load<Props>): ComponentType<Props> {
  let hasFailed = false;
  return fetched(load, ({ props }) => {
    useEffect(() => {
      if (hasFailed) void reloadIfReachable();
      hasFailed = true;
      showToast(t.reasons.offline);
      props.onClose();
    }, []);
    return null;
  });
}
