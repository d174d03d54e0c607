import { layerSettings, SETTINGS } from "../../engine/config/settings";
import type { CompiledProgram } from "../../languages/program";
import { laidOut, type Layout } from "../../runtime/check/layouts";
import type { RunRequest } from "../../runtime/client/runJob";
import type { LayoutName, Test } from "../exercise";

/** An answer that sets its own number of reducers keeps it. */
export const LAYOUTS = {
  given: null,
  plain: { combiner: false, splits: "whole", spills: "one", seed: 0, reducers: 1 },
  usual: { combiner: true, splits: "whole", spills: "one", seed: 0, reducers: 1 },
  spread: { combiner: true, splits: "many", spills: "one", seed: 1, reducers: 3 },
  spilled: { combiner: true, splits: "whole", spills: "few", seed: 2, reducers: 2 },
} satisfies Record<LayoutName, Layout | null>;

/** What decides a run of a test. */
export type TestInput = Omit<Test, "name" | "expected">;

const SMALL_BYTES = 2 ** 18;

export function sizeOf({ files }: TestInput): number {
  return files.reduce((sum, { text }) => sum + text.length, 0);
}

/** A small input is cheap enough to be run again and again. */
export function isSmall(test: TestInput): boolean {
  return sizeOf(test) <= SMALL_BYTES;
}

export function layoutsOf(test: TestInput): LayoutName[] {
  if (test.layouts) return test.layouts;
  if (test.budget) return ["usual"];
  return isSmall(test) ? ["plain", "spread", "spilled"] : ["spread"];
}

/** Many answers are run on the same test, which may be large. */
const blobs = new WeakMap<object, Blob>();

/** All that a worker is told of a test. */
export function requestFor(program: CompiledProgram, test: TestInput, layout: Layout | null): RunRequest {
  const files = test.files.map((file) => {
    if (!blobs.has(file)) blobs.set(file, new Blob([file.text]));
    return { name: file.name, data: blobs.get(file)! };
  });
  const heapBytes = test.budget?.heapBytes;
  const settings = layerSettings(test.settings ?? {}, heapBytes ? { [SETTINGS.heapBytes.key]: heapBytes } : {});
  const bytes = files.reduce((sum, { data }) => sum + data.size, 0);
  return layout ? laidOut({ program, files, settings }, layout, bytes).request : { program, files, settings };
}
