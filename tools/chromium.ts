import fs from "node:fs";
import path from "node:path";

/** The first of these programs on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

/** How tests and benchmarks start Chromium: the one on PATH, else Playwright's own. */
export const chromiumOptions = {
  executablePath: findOnPath("chromium", "chromium-browser"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
