import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.tsx";
import "./button.css";

export interface ButtonProps {
  icon?: IconName;
  /** `main` is the one thing to do next. `glass` sits on the page background, and the others on anything. */
  look?: "main" | "plain" | "glass" | "danger";
  /** Without this, the button submits its form. While a promise that it returns is pending, the button waits. */
  onClick?(): unknown;
  /** Takes the focus whenever it would otherwise be lost. */
  focus?: boolean;
  /** A double tap counts as one. */
  once?: boolean;
  children: ComponentChildren;
}

export function Button({ icon, look = "plain", onClick, focus, once, children }: ButtonProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  function press(): void {
    const work = busy ? undefined : onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  }
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button button-${look}`}
      data-focus={focus || undefined}
      data-once={once || undefined}
      aria-busy={busy || undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Pick<ButtonProps, "look" | "onClick"> {
  icon: IconName;
  label: string;
  pressed?: boolean;
}

export function IconButton({ icon, label, look = "glass", pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button button-icon button-${look}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
