import type { ComponentChildren, JSX } from "preact";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import "./offers.css";

const t = phrases("sets");

interface OffersProps<Offer> {
  offers: Offer[];
  onPick(offer: Offer): void;
  /** The first rows under one reading. */
  children(offer: Offer): ComponentChildren;
}

/** The likely readings of a file side by side, for the user to pick the right one. */
export function Offers<Offer>({ offers, onPick, children }: OffersProps<Offer>): JSX.Element {
  return (
    <ol class="tiles offers">
      {offers.map((offer, index) => (
        <li key={index}>
          <div>{children(offer)}</div>
          <Button icon="check" onClick={() => onPick(offer)}>
            {t.importing.useReading(index + 1)}
          </Button>
        </li>
      ))}
    </ol>
  );
}
