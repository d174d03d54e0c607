import type { Problem } from "../../../runtime/problems";
import { useLoaded } from "../../ui/useLoaded";
import { HelpLink } from "./HelpLink";

/** Links to what the manual says of a problem. Most visits meet none, so the table of places loads on demand. */
export function ProblemHelp({ problem }: { problem: Problem }) {
  const places = useLoaded(null, () => import("./problemPlaces"));
  return places && <HelpLink to={places.placeOfProblem(problem)} />;
}
