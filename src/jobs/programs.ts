import type { Program } from "../runtime/program";

// The build compiles these with `compileJob`, as the page compiles an edited job.
const loaders = import.meta.glob<Program>("./*.job.ts", { query: "?job", import: "default" });

export const BUILT_IN_JOBS = Object.keys(loaders).map((path) => path.slice("./".length, -".job.ts".length));

export function loadBuiltInJob(name: string): Promise<Program> {
  return loaders[`./${name}.job.ts`]();
}
