import type { JSX } from "preact";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import "./pupil.css";

const t = phrases("pupil");

/** What every screen shows while the lesson is paused. */
export function EyesOnTheTeacher(): JSX.Element {
  return (
    <div class="eyes middle" role="alert">
      <div class="eyes-owl">
        <Standing character="owl" mood="surprised" />
      </div>
      <h1>{t.pupil.eyes}</h1>
    </div>
  );
}
