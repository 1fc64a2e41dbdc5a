import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fullScreenMode } from "../../browser/full-screen.ts";
import { iosPlace } from "../../browser/ios-place.ts";
import { goBack, route } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { IconButton } from "../../ui/button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { FullScreenButton, LanguageButton } from "../../ui/tools.tsx";
import { DeviceNotices } from "./device-notices.tsx";
import "./page.css";

const HomeScreenOffer = onDemand(() => import("./home-screen-offer.tsx").then((module) => module.HomeScreenOffer));

export function useTitle(first?: string): void {
  const title = first ? `${first} · ${t.common.title}` : t.common.title;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

interface PageProps {
  title: string;
  /** In place of the Back button. */
  emblem?: ComponentChildren;
  tools?: ComponentChildren;
  /** Stays at the bottom of the window, under the thumb. */
  footer?: ComponentChildren;
  /** A picture along the very bottom. */
  scenery?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every screen but the game's. */
export function Page({ title, emblem, tools, footer, scenery, children }: PageProps): JSX.Element {
  useTitle(title === t.common.title ? undefined : title);
  useLayoutEffect(() => scrollTo(0, 0), []);
  const isFullScreen = useValue(fullScreenMode) === "screen";
  const place = useValue(iosPlace);
  const offersApp = place && ["home", "here", "questions"].includes(route.get().screen);
  return (
    <main class="page flex-column">
      <header class="page-top with-ends">
        {emblem ?? <IconButton icon="back" label={t.common.back} onClick={goBack} />}
        <h1 tabIndex={-1} data-focus>
          {title}
        </h1>
        <div class="row">
          {tools}
          {isFullScreen && <FullScreenButton />}
          <LanguageButton />
        </div>
      </header>
      <div class="page-body flex-column">
        <DeviceNotices />
        {offersApp && <HomeScreenOffer place={place} />}
        {children}
      </div>
      {scenery}
      {footer && <div class="page-footer centred-line">{footer}</div>}
    </main>
  );
}
