import { defineConfig, type EnvironmentOptions } from "vite";
import { jobPlugin } from "./tools/jobPlugin.ts";

function bundle(input: Record<string, string>, licenses: string, emptyOutDir: boolean): EnvironmentOptions {
  return {
    consumer: "server",
    resolve: { noExternal: true },
    build: {
      outDir: "dist",
      emptyOutDir,
      target: "node20",
      license: { fileName: licenses },
      // Node compiles a `const` into the code that reads it, but loads a `var` or an import each time.
      rolldownOptions: { input, output: { chunkFileNames: "[name]-[hash].js", topLevelVar: false } },
    },
  };
}

/** The command line, the job API and the worker, with their libraries bundled in. The worker shares no file. */
export default defineConfig({
  plugins: [jobPlugin()],
  publicDir: false,
  environments: {
    cli: bundle({ cli: "src/cli/main.ts", api: "src/engine/api.ts" }, "licenses.md", true),
    worker: bundle({ worker: "src/runtime/node/worker.ts" }, "worker-licenses.md", false),
  },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.cli);
      await builder.build(builder.environments.worker);
    },
  },
});
