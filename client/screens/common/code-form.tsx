import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { codeIn } from "../../browser/address.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { IconButton } from "../../ui/button.tsx";
import { showToast } from "../../ui/toast.tsx";
import "./code-form.css";

export function CodeForm(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  function open(event: Event): void {
    event.preventDefault();
    const code = codeIn(field.current?.value ?? "");
    if (/^\w+$/.test(code)) go({ screen: "room", code });
    else showToast(code ? t.reasons["no-such-room"] : t.home.joinHint);
    field.current?.focus();
  }
  return (
    <form class="code-form with-end" onSubmit={open}>
      <input
        ref={field}
        class="field"
        aria-label={t.home.code}
        placeholder={t.home.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
      />
      <IconButton icon="forward" look="main" label={t.home.go} />
    </form>
  );
}
