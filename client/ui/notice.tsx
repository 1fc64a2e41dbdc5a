import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "../art/icon.tsx";
import { t } from "../i18n/i18n.ts";
import { IconButton } from "./button.tsx";
import "./notice.css";

interface NoticeProps {
  icon: IconName;
  text: ComponentChildren;
  /** Adds a button that closes it. */
  onClose?(): void;
  /** Buttons. */
  children?: ComponentChildren;
}

/** Something that stays true for a while, with what can be done about it. */
export function Notice({ icon, text, onClose, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice paper">
      <p class="with-start" role="alert">
        <Icon name={icon} />
        <span>{text}</span>
      </p>
      {onClose && <IconButton icon="close" look="plain" label={t.common.close} onClick={onClose} />}
      {children}
    </div>
  );
}
