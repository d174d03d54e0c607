import { execSync } from "node:child_process";
import { chromiumOptions } from "../tools/chromium";

export default function installBrowser() {
  if (!chromiumOptions.executablePath) execSync("npx playwright install chromium", { stdio: "inherit" });
}
