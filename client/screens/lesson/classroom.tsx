import type { JSX } from "preact";
import { Scene } from "../../art/scene.tsx";
import { useAnswer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Page } from "../common/page.tsx";
import { LessonList } from "./lesson-list.tsx";
import "./classroom.css";

const t = phrases("teams", "lesson");

const WAYS = [
  { screen: "teams", scene: "lesson", name: "oneScreen" },
  { screen: "lesson", scene: "host", name: "devices" },
] as const;

/** What Run a lesson asks first. */
export function Classroom(): JSX.Element {
  const listed = useAnswer("lesson:list", {});
  const underWay = listed?.ok ? listed.value.filter(({ phase }) => phase !== "over") : [];
  return (
    <Page title={t.home.lesson}>
      <LessonList title={t.lesson.underWay} lessons={underWay} />
      <h2>{t.teams.whatClassHas}</h2>
      <div class="spread classroom">
        {WAYS.map(({ screen, scene, name }) => (
          <button key={name} type="button" class="card stack" onClick={() => go({ screen })}>
            <Scene name={scene} />
            <strong>{t.teams[name]}</strong>
            <span class="soft">{t.teams[`${name}Hint`]}</span>
          </button>
        ))}
      </div>
    </Page>
  );
}
