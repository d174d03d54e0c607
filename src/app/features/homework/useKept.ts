import { useEffect } from "react";
import { fetchKept, useHeld } from "../../core/homework/vault";

/** Undefined while it is being fetched, and null if this browser does not have it. */
export function useKept<Part extends "teacher" | "students">(id: string, part: Part) {
  useEffect(() => void fetchKept(id, part), [id, part]);
  return useHeld(id, part);
}
