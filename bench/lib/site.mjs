import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Serves the build on a free port. Gives its `url` and `close`. */
export async function serveSite(cli = CLI) {
  const server = spawn(process.execPath, [cli, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = String(said).match(/http:\S+/)?.[0];
  if (!url) throw new Error("The app could not be served. Run `npm run build` first.");
  return { url, close: () => server.kill() };
}
