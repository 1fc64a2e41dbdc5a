import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fullScreenMode, toggleFullScreen } from "../browser/full-screen.ts";
import { useValue } from "../browser/observable.ts";
import { reloadIfReachable } from "../browser/reload.ts";
import { chooseLanguage, LANGUAGES, type LanguageCode, language, t } from "../i18n/i18n.ts";
import { IconButton } from "./button.tsx";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { showToast } from "./toast.tsx";

export function FullScreenButton(): JSX.Element {
  const on = useValue(fullScreenMode) !== null;
  return (
    <IconButton
      icon={on ? "shrink" : "fullscreen"}
      label={t.common.fullScreen}
      pressed={on}
      onClick={toggleFullScreen}
    />
  );
}

export function LanguageChoice({ quiet }: { quiet?: boolean }): JSX.Element {
  return (
    <Choice
      label={t.common.language}
      quiet={quiet}
      look="words"
      options={Object.keys(LANGUAGES) as LanguageCode[]}
      value={language.get()}
      onChange={(code) =>
        chooseLanguage(code).catch(async () => (await reloadIfReachable()) || showToast(t.reasons.offline))
      }
    >
      {(code) => <span lang={code}>{LANGUAGES[code].name}</span>}
    </Choice>
  );
}

export function LanguageButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t.common.language} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.common.language} onClose={() => setOpen(false)}>
          <LanguageChoice quiet />
        </Dialog>
      )}
    </>
  );
}
