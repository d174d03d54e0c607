import { lazy } from "react";
import { useView } from "../core/state/view";
import { ExerciseList } from "../features/exercises/ExerciseList";
import { HomeworkList } from "../features/homework/HomeworkList";

const LessonsPage = lazy(() => import("../features/lessons/LessonsPage"));
const ExercisePage = lazy(() => import("../features/exercises/ExercisePage"));
const HomeworkPage = lazy(() => import("../features/homework/HomeworkPage"));

/** The Lessons tab: its list, or what has been opened from there. */
export default function Lessons() {
  const desk = useView("desk");
  if (desk?.kind === "exercise") return <ExercisePage id={desk.name} />;
  if (desk?.kind === "homework") return <HomeworkPage desk={desk} />;
  return <LessonsPage exercises={<ExerciseList />} teaching={<HomeworkList />} />;
}
