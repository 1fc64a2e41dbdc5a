import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { IconName } from "../art/icon.tsx";
import { closeOnBack } from "../browser/navigation.ts";
import { t } from "../i18n/i18n.ts";
import { Button, type ButtonProps, IconButton } from "./button.tsx";
import { trapTab } from "./focus.ts";
import "./dialog.css";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Safari 14 has no <dialog>. Escape, Back and a tap outside all close it, and the focus returns to where it was. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const release = closeOnBack(() => close.current());
    box.current?.focus();
    return () => {
      release();
      opener?.focus();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key === "Tab" && box.current) trapTab(box.current, event);
  }

  return (
    <div class="dialog-place">
      <div class="dialog-shade" aria-hidden="true" onClick={onClose} />
      <div
        ref={box}
        class={`dialog column card ${wide ? "dialog-wide" : ""}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-top with-end">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" look="plain" label={t.common.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </div>
  );
}

interface ConfirmProps {
  question: string;
  hint: string;
  /** Without these, it asks whether to delete. */
  icon?: IconName;
  yes?: string;
  no?: string;
  onYes(): void;
  onClose(): void;
}

export function Confirm(props: ConfirmProps): JSX.Element {
  const { question, hint, icon = "trash", yes = t.common.delete, no = t.common.cancel, onYes, onClose } = props;
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{hint}</p>
      <div class="tiles">
        <Button icon="back" onClick={onClose}>
          {no}
        </Button>
        <Button icon={icon} look="danger" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

interface DialogButtonProps extends Pick<ButtonProps, "icon" | "look"> {
  label: string;
  children(close: () => void): JSX.Element;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, children, ...button }: DialogButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton(props: Omit<ConfirmProps & DialogButtonProps, "onClose" | "children">): JSX.Element {
  const { label, icon = "trash", look = "glass" } = props;
  return (
    <DialogButton icon={icon} look={look} label={label}>
      {(close) => <Confirm {...props} onClose={close} />}
    </DialogButton>
  );
}
