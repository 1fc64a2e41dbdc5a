import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "../art/icon.tsx";
import "./notice.css";

interface NoticeProps {
  icon: IconName;
  text: ComponentChildren;
  /** Buttons. */
  children?: ComponentChildren;
}

/** Something that stays true for a while, with what can be done about it. */
export function Notice({ icon, text, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice paper">
      <p role="alert">
        <Icon name={icon} />
        <span>{text}</span>
      </p>
      {children}
    </div>
  );
}
