import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Imports point one way: app and cli, then wording and runtime, then cluster, then engine. */
function layer(folder, forbidden) {
  return {
    files: [`src/${folder}/**`],
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: forbidden }] },
  };
}
const folders = (...names) => names.map((name) => `**/${name}/**`);
const platforms = ["node:*", "react", "react-dom", "zustand"];

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  { files: ["src/app/**"], ...reactHooks.configs.flat.recommended },
  layer("engine", [...folders("app", "cli", "runtime", "cluster", "wording", "jobs"), ...platforms]),
  layer("cluster", [...folders("app", "cli", "runtime", "wording", "jobs"), ...platforms]),
  layer("runtime", folders("app", "cli", "wording", "jobs")),
  layer("wording", [...folders("app", "cli"), ...platforms]),
  layer("lessons", [...folders("app", "cli"), ...platforms]),
  layer("app", [...folders("cli", "node"), "node:*"]),
  layer("cli", folders("app", "browser")),
  {
    files: ["src/engine/**"],
    rules: { "no-restricted-globals": ["error", "window", "document", "navigator", "process", "Date", "performance"] },
  },
);
