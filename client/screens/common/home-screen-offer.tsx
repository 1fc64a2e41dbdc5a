import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { go } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { phrases } from "../../i18n/i18n.ts";
import { preference } from "../../storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

const t = phrases("installing");

const ASK_AGAIN_MS = 3 * 24 * 3_600_000;
const closedAt = preference("home-screen-offer", z.number(), 0);

/** Safari erases a tab's storage after a week away. The Home Screen's app is spared, but starts with none of it. */
export function HomeScreenOffer({ place }: { place: "tab" | "app" }): JSX.Element | null {
  const closed = useValue(closedAt);
  const [isOpen, setOpen] = useState(false);
  const words = t.installing;
  const close = (): void => closedAt.set(Date.now());
  const carry = (): void => go({ screen: "everything" });

  if (place === "app") {
    return closed ? null : (
      <Notice icon="save" text={words.playedBefore} onClose={close}>
        <Button icon="upload" onClick={() => [close(), carry()]}>
          {words.bring}
        </Button>
      </Notice>
    );
  }
  if (Date.now() - closed < ASK_AGAIN_MS) return null;
  return (
    <>
      <Notice icon="phone" text={words.erases} onClose={close}>
        <Button icon="plus" onClick={() => setOpen(true)}>
          {words.add}
        </Button>
      </Notice>
      {isOpen && (
        <Dialog title={words.add} onClose={() => setOpen(false)}>
          <p>{words.how}</p>
          <p>{words.startsEmpty}</p>
          <Button icon="save" onClick={carry}>
            {words.saveFirst}
          </Button>
        </Dialog>
      )}
    </>
  );
}
