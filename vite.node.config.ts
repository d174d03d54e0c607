import { defineConfig, type EnvironmentOptions } from "vite";
import { LANGUAGE_IDS } from "./src/languages/program.ts";
import { characterMapsPlugin } from "./tools/characterMapsPlugin.ts";
import { cpythonPlugin } from "./tools/cpythonPlugin.ts";
import { hanWordsPlugin } from "./tools/hanWordsPlugin.ts";
import { jobPlugin } from "./tools/jobPlugin.ts";
import { scriptPlugin } from "./tools/scriptPlugin.ts";

function bundle(input: Record<string, string>, licenses: string, emptyOutDir: boolean): EnvironmentOptions {
  return {
    consumer: "server",
    resolve: { noExternal: true },
    build: {
      outDir: "dist",
      emptyOutDir,
      emitAssets: true,
      target: "node20",
      license: { fileName: licenses },
      // Node compiles a `const` into the code that reads it, but loads a `var` or an import each time.
      rolldownOptions: {
        input,
        // Only the page loads an editor.
        external: /^@codemirror\//,
        output: { chunkFileNames: "[name]-[hash].js", topLevelVar: false },
      },
    },
  };
}

function worker(language: string): EnvironmentOptions {
  const name = `${language}.worker`;
  return bundle({ [name]: `src/runtime/node/${name}.ts` }, `${name}-licenses.md`, false);
}

/** The command line, the job API and each language's worker, with their libraries bundled in. A worker shares no file. */
export default defineConfig({
  plugins: [jobPlugin(), scriptPlugin(), characterMapsPlugin(), cpythonPlugin("node"), hanWordsPlugin("node")],
  publicDir: false,
  environments: {
    cli: bundle({ cli: "src/cli/main.ts", api: "src/languages/typescript/api/index.ts" }, "licenses.md", true),
    ...Object.fromEntries(LANGUAGE_IDS.map((language) => [language, worker(language)])),
  },
  builder: {
    async buildApp(builder) {
      for (const name of ["cli", ...LANGUAGE_IDS]) await builder.build(builder.environments[name]);
    },
  },
});
