import type { JSX } from "preact";
import type { Route } from "../browser/navigation.ts";
import type { Plan } from "../screens/choices/plan.ts";
import { Home } from "../screens/home/home.tsx";
import { onDemand } from "../ui/on-demand.tsx";

const RoomScreen = onDemand(() => import("../screens/room/room.tsx").then((module) => module.RoomScreen));
const NewRoom = onDemand(() => import("../screens/setup/new-room.tsx").then((module) => module.NewRoom));
const Editor = onDemand(() => import("../screens/editor/editor.tsx").then((module) => module.Editor));
const Records = onDemand(() => import("../screens/records/records.tsx").then((module) => module.Records));
const QuestionSets = onDemand(() =>
  import("../screens/questions/question-sets.tsx").then((module) => module.QuestionSets),
);
const Everything = onDemand(() =>
  import("../screens/records/everything/everything.tsx").then((module) => module.Everything),
);

// The single file and the web app have no operator and no lessons, and so are spared these screens' bytes.
const { AllRooms, Classroom, Lesson, NewLesson, Progress, Teacher } =
  import.meta.env.MODE === "standalone" || import.meta.env.MODE === "web"
    ? { AllRooms: Home, Classroom: Home, Lesson: Home, NewLesson: Home, Progress: Home, Teacher: Home }
    : {
        AllRooms: onDemand(() => import("../screens/operator/all-rooms.tsx").then((module) => module.AllRooms)),
        Classroom: onDemand(() => import("../screens/lesson/classroom.tsx").then((module) => module.Classroom)),
        Lesson: onDemand(() => import("../screens/lesson/lesson.tsx").then((module) => module.LessonScreen)),
        NewLesson: onDemand(() => import("../screens/lesson/new-lesson.tsx").then((module) => module.NewLesson)),
        Progress: onDemand(() =>
          import("../screens/lesson/progress/progress.tsx").then((module) => module.ClassProgress),
        ),
        Teacher: onDemand(() => import("../screens/lesson/teacher/teacher.tsx").then((module) => module.Teacher)),
      };

/** The screen at an address. All but Home are fetched when they are first opened. */
export function Screen({ at }: { at: Route }): JSX.Element {
  const draft = at.draft as Plan | undefined;
  switch (at.screen) {
    case "room":
      return <RoomScreen at={at} lesson={<Lesson code={at.code} />} editor={(plan) => <Editor draft={plan} />} />;
    case "here":
    case "invite":
    case "tv":
      return <NewRoom mode={at.screen} draft={at.returned as Plan | undefined} />;
    case "teams":
      return <NewRoom mode="teams" draft={draft} />;
    case "boards":
      return <Editor draft={draft} />;
    case "questions":
      return <QuestionSets />;
    case "records":
      return <Records />;
    case "everything":
      return <Everything />;
    case "class":
      return <Classroom />;
    case "lesson":
      return <NewLesson draft={(at.returned as Plan | undefined) ?? draft} />;
    case "teach":
      return <Teacher key={at.code} code={at.code} />;
    case "progress":
      return <Progress key={at.id} id={at.id} />;
    case "rooms":
      return <AllRooms />;
    default:
      return <Home />;
  }
}
