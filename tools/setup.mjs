// Installs the dependencies if they are missing or out of date, so that `npm start` and `npm test` need no step before them.
import { execSync } from "node:child_process";
import fs from "node:fs";

const modified = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
