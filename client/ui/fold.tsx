import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.tsx";
import { useDeferred } from "./deferred.tsx";
import "./fold.css";

interface FoldProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** Something that most people never need, behind one line. */
export function Fold({ icon, title, children }: FoldProps): JSX.Element {
  const isDue = useDeferred();
  const [wasOpened, setOpened] = useState(false);
  return (
    <details class="fold" onToggle={() => setOpened(true)}>
      <summary>
        <span class="fold-line with-ends">
          <Icon name={icon} />
          {title}
        </span>
      </summary>
      <div class="stack stack-wide">{(isDue || wasOpened) && children}</div>
    </details>
  );
}
