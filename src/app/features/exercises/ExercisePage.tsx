import { useMemo } from "react";
import { builtInExercise, DRAFTS } from "../../../exercises/course";
import { loadSolution } from "../../../exercises/course/loadSolution";
import ExerciseDesk from "../../core/exercise/ExerciseDesk";
import { openDesk } from "../../core/state/view";
import { useWork } from "../../core/storage/exerciseWork";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { ExerciseList } from "./ExerciseList";
import { texts } from "./texts";

export default function ExercisePage({ id }: { id: string }) {
  const text = useTexts(texts);
  const exercise = useMemo(() => builtInExercise(id), [id]);
  const { solved } = useWork(id);
  const next = DRAFTS.at(DRAFTS.findIndex((draft) => draft.id === id) + 1);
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
      actions={() =>
        solved &&
        next && (
          <button className="button" onClick={() => openDesk({ kind: "exercise", name: next.id })}>
            {text.next} <Icon name="forward" />
          </button>
        )
      }
    />
  );
}
