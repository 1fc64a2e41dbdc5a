import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "../art/icon.tsx";
import { Deferred } from "./deferred.tsx";
import "./fold.css";

interface FoldProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** Something that most people never need, behind one line. */
export function Fold({ icon, title, children }: FoldProps): JSX.Element {
  return (
    <details class="fold">
      <summary>
        <span class="fold-line">
          <Icon name={icon} />
          {title}
        </span>
      </summary>
      <div class="stack stack-wide">
        <Deferred>{children}</Deferred>
      </div>
    </details>
  );
}
