import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { goBack, type Route, route } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { useListener } from "../../browser/use-listener.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Page } from "../common/page.tsx";

const t = phrases("lesson");

/**
 * A screen with children's marks, in a window that may be on the projector. It is uncovered for one visit, and nothing
 * stores that, so Back, Forward and a reload all find it covered.
 */
export function Private({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const visit = useValue(route);
  const [uncovered, uncover] = useState<Route | null>(null);
  // The browser may keep the page as it is, for Back to return to.
  useListener("pagehide", () => uncover(null));
  if (uncovered === visit) return <>{children}</>;
  return (
    <Page title={title}>
      <div class="card message stack stack-wide">
        <Face character="owl" />
        <p>
          <strong>{t.lesson.private}</strong>
        </p>
        <Button icon="check" look="main" once onClick={() => uncover(visit)}>
          {t.lesson.uncover}
        </Button>
        <Button icon="back" onClick={goBack}>
          {t.lesson.notNow}
        </Button>
      </div>
    </Page>
  );
}
