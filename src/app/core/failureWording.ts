import type { Problem, Whereabouts } from "../../runtime/problems";
import { useLanguage } from "../ui/language";
import { useLoaded } from "../ui/useLoaded";

type FailureWording = typeof import("../../wording/failure");

export interface Worded {
  problem(problem: Problem): string;
  place(where: Whereabouts): string[];
}

/** Without a network, a problem's code is all that can be said. */
const CODES_ONLY: FailureWording = { describeProblem: ({ code }) => code, describePlace: () => [] };

export function loadFailureWording(): Promise<FailureWording> {
  return import("../../wording/failure").catch(() => CODES_ONLY);
}

/** For the parts that load with the page, since most visits meet no error. Undefined until it is needed and has come. */
export function useFailureWording(isNeeded: boolean): Worded | undefined {
  const language = useLanguage();
  const wording = useLoaded(isNeeded, async () => (isNeeded ? loadFailureWording() : undefined));
  return (
    wording && {
      problem: (problem) => wording.describeProblem(problem, language),
      place: (where) => wording.describePlace(where, language),
    }
  );
}
