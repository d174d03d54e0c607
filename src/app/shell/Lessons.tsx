import { lazy } from "react";
import { useView } from "../core/state/view";
import { ExerciseList } from "../features/exercises/ExerciseList";

const LessonsPage = lazy(() => import("../features/lessons/LessonsPage"));
const ExercisePage = lazy(() => import("../features/exercises/ExercisePage"));

/** The Lessons tab: its list, or what has been opened from there. */
export default function Lessons() {
  const desk = useView("desk");
  if (desk?.kind === "exercise") return <ExercisePage id={desk.name} />;
  return <LessonsPage exercises={<ExerciseList />} />;
}
