import type { Explanation } from "../../../exercises/judge/explain";
import type { Program } from "../../../languages/program";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { beginErrand } from "../actions/errand";
import type { Errand } from "../workspace/workspace";
import { texts } from "./texts";

interface StepButtonProps extends Pick<Errand, "work"> {
  name: string;
  program: Program;
  explanation: Explanation;
}

/** Opens a failed run in the stepper, where it went wrong. */
export function StepButton({ name, program, explanation, work }: StepButtonProps) {
  const text = useTexts(texts).step;
  if (!explanation.rerun) return null;
  const { spot } = explanation.rerun;
  return (
    <button className="button small" onClick={() => void beginErrand(name, program, explanation, work)}>
      {!spot ? text.through : spot.kind === "fail" ? text.toFailure : text.toKey(spot.key!)} <Icon name="forward" />
    </button>
  );
}
