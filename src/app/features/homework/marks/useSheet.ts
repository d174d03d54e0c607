import { useEffect, useMemo } from "react";
import type { TeachersCopy } from "../../../../exercises/homework/homework";
import type { Sheet } from "../../../../exercises/homework/sheet";
import { fetchRows } from "../../../core/homework/marks";
import { useHeld } from "../../../core/homework/vault";

/** Undefined while it is being fetched. */
export function useSheet(homework: TeachersCopy): Sheet | undefined {
  const { id, tests } = homework;
  useEffect(() => void fetchRows(homework), [homework]);
  const rows = useHeld(id, "marks");
  return useMemo(() => (rows === undefined ? undefined : { id, tests, rows: rows ?? [] }), [id, tests, rows]);
}
