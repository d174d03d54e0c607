import { useMemo } from "react";
import { builtInExercise } from "../../../exercises/course";
import { loadSolution } from "../../../exercises/course/loadSolution";
import ExerciseDesk from "../../core/exercise/ExerciseDesk";
import { useTexts } from "../../ui/language";
import { ExerciseList } from "./ExerciseList";
import { texts } from "./texts";

export default function ExercisePage({ id }: { id: string }) {
  const text = useTexts(texts);
  const exercise = useMemo(() => builtInExercise(id), [id]);
  if (!exercise) {
    return (
      <div className="exercise-unknown">
        <p role="alert" className="failure">
          {text.unknown(id)}
        </p>
        <ExerciseList />
      </div>
    );
  }
  return (
    <ExerciseDesk
      key={id}
      exercise={exercise}
      oracle={() => exercise.solve}
      solution={(language) => loadSolution(id, language)}
    />
  );
}
