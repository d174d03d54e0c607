import { defineConfig } from "vitest/config";
import { characterMapsPlugin } from "./tools/characterMapsPlugin.ts";
import { jobPlugin } from "./tools/jobPlugin.ts";
import { languageChunks } from "./tools/languageChunks.ts";
import { scriptPlugin } from "./tools/scriptPlugin.ts";

export default defineConfig({
  plugins: [jobPlugin(), scriptPlugin(), languageChunks(), characterMapsPlugin()],
  test: { include: ["src/**/*.test.ts", "test/**/*.test.ts", "tools/**/*.test.ts"], testTimeout: 120_000 },
});
