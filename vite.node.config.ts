import { defineConfig } from "vite";
import { jobPlugin } from "./tools/jobPlugin.ts";

/** The command line, its worker and the job API, with their libraries bundled in. */
export default defineConfig({
  plugins: [jobPlugin()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { cli: "src/cli/main.ts", worker: "src/runtime/node/worker.ts", api: "src/engine/api.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
