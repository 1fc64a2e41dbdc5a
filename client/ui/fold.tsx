import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.tsx";
import { useDeferred } from "./deferred.tsx";
import "./fold.css";

interface FoldProps {
  icon: IconName;
  title: string;
  /** Whatever it has changed from the usual, shown while it is closed, so that no setting applies unseen. */
  notes?: (string | false)[];
  children: ComponentChildren;
}

/** Something that most people never need, behind one line. */
export function Fold({ icon, title, notes = [], children }: FoldProps): JSX.Element {
  const isDue = useDeferred();
  const [wasOpened, setOpened] = useState(false);
  const shown = notes.filter(Boolean);
  return (
    <>
      <details class="fold" onToggle={() => setOpened(true)}>
        <summary>
          <span class="fold-line with-ends">
            <Icon name={icon} />
            {title}
          </span>
        </summary>
        <div class="stack stack-wide">{(isDue || wasOpened) && children}</div>
      </details>
      {shown.length > 0 && (
        <ul class="fold-notes wrapping">
          {shown.map((note) => (
            <li class="pill" key={note}>
              {note}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
