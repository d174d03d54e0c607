import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { characterMapsPlugin } from "./tools/characterMapsPlugin.ts";
import { cpythonPlugin } from "./tools/cpythonPlugin.ts";
import { hanWordsPlugin } from "./tools/hanWordsPlugin.ts";
import { DEFERRED_PARTS } from "./tools/deferredParts.ts";
import { languageChunks } from "./tools/languageChunks.ts";
import { jobPlugin } from "./tools/jobPlugin.ts";
import { manualPlugin } from "./tools/manual/plugin.ts";
import { scriptPlugin } from "./tools/scriptPlugin.ts";
import { offlinePlugin } from "./tools/offlinePlugin.ts";
import { workerChunks } from "./tools/workerChunks.ts";
import { workerLicenses } from "./tools/workerLicenses.ts";

/** The page. */
export default defineConfig(({ command }) => ({
  base: "./",
  plugins: [
    jobPlugin(),
    scriptPlugin(),
    manualPlugin(),
    languageChunks(command === "build" ? "src/app/main.tsx" : undefined),
    react(),
    offlinePlugin(),
  ],
  // Inlined assets would be `data:` addresses, which the content security policy refuses.
  build: {
    outDir: "dist/site",
    target: ["es2023", "safari17"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The largest, the Java library, is fetched only for Java.
    chunkSizeWarningLimit: 700,
    license: { fileName: "licenses.md" },
  },
  worker: {
    format: "iife",
    plugins: () => [
      workerLicenses(),
      workerChunks({ entry: "typescript.worker.ts", parts: DEFERRED_PARTS }),
      characterMapsPlugin(),
      cpythonPlugin("browser"),
      hanWordsPlugin("browser"),
    ],
  },
}));
