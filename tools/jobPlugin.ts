import fs from "node:fs";
import type { Plugin } from "vite";
import { compileJob } from "../src/runtime/compileJob.ts";

/** `import program from "./x.job.ts?job"` compiles a job at build time, so that the page can leave the compiler for later. */
export function jobPlugin(): Plugin {
  return {
    name: "spillway-job",
    enforce: "pre",
    load(id) {
      if (!id.endsWith("?job")) return null;
      const file = id.slice(0, -"?job".length);
      this.addWatchFile(file);
      return `export default ${JSON.stringify(compileJob(fs.readFileSync(file, "utf8")))};`;
    },
  };
}
