// The pages of a homework, as they follow `#homework=` in the address.
import { openDesk } from "../state/view";
import type { Desk } from "../workspace/workspace";

export const TEACHERS_STEPS = ["write", "give", "mark"] as const;
export type TeachersStep = (typeof TEACHERS_STEPS)[number];

export type Place =
  /** `row` is an answer in the table of marks. */
  | { page: TeachersStep; id: string; row?: number }
  | { page: "do"; id: string }
  /** The students' copy, whole. */
  | { page: "link"; payload: string }
  /** Asks for the file that says which homework is meant. */
  | { page: "open" };

export function placeOf({ name }: Desk): Place {
  if (/^\d+\./.test(name)) return { page: "link", payload: name };
  const [first, id, row] = name.split("/");
  const page = [...TEACHERS_STEPS, "do" as const].find((known) => known === first);
  return page && id ? { page, id, ...(row && { row: Number(row) }) } : { page: "open" };
}

export function goTo(place: Exclude<Place, { page: "link" }>): void {
  const parts = [place.page, "id" in place ? place.id : undefined, "row" in place ? place.row : undefined];
  openDesk({ kind: "homework", name: parts.filter((part) => part !== undefined).join("/") });
}
