// What is too large for localStorage: tests' inputs, whole homeworks and tables of marks.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { create } from "zustand";
import type { StudentsCopy, TeachersCopy } from "../../../exercises/homework/homework";
import type { Row } from "../../../exercises/homework/marking";

/** Later releases must open these, so they may only grow. */
interface Contents {
  /** The teacher's copy as it was last handed out, and the revision of the draft that gave it. */
  teacher: { homework: TeachersCopy; revision: string };
  students: StudentsCopy;
  marks: Row[];
  [input: `input/${string}`]: string;
}

const database = createStore("spillway.homework", "1");

/** All that has been read or written. What the browser refuses to store lasts here as long as the page. */
export const useVault = create<{ values: Record<string, unknown>; refused: string[] }>(() => ({
  values: {},
  refused: [],
}));

function hold(key: string, value: unknown): void {
  useVault.setState(({ values }) => ({ values: { ...values, [key]: value } }));
}

/** Null if there is none. */
export async function fetchKept<Part extends keyof Contents>(id: string, part: Part): Promise<Contents[Part] | null> {
  const key = `${id}/${part}`;
  const held = () => useVault.getState().values[key];
  if (!held()) {
    const stored: unknown = await get(key, database).catch(() => null);
    hold(key, held() ?? stored ?? null);
  }
  return held() as Contents[Part] | null;
}

/** Undefined until it has been fetched. */
export function useHeld<Part extends keyof Contents>(id: string, part: Part): Contents[Part] | null | undefined {
  return useVault(({ values }) => values[`${id}/${part}`] as Contents[Part] | null | undefined);
}

export async function keep<Part extends keyof Contents>(id: string, part: Part, value: Contents[Part]): Promise<void> {
  const key = `${id}/${part}`;
  hold(key, value);
  const refusal = await set(key, value, database).then(
    () => [],
    () => [key],
  );
  useVault.setState(({ refused }) => ({ refused: [...refused.filter((other) => other !== key), ...refusal] }));
}

/** Removes those parts of a homework that `isSpare` chooses. */
export async function discard(id: string, isSpare: (part: string) => boolean): Promise<void> {
  const isChosen = (key: string) => key.startsWith(`${id}/`) && isSpare(key.slice(id.length + 1));
  for (const key of Object.keys(useVault.getState().values).filter(isChosen)) hold(key, null);
  useVault.setState(({ refused }) => ({ refused: refused.filter((key) => !isChosen(key)) }));
  await keys<string>(database)
    .then((all) => delMany(all.filter(isChosen), database))
    .catch(() => {});
}
