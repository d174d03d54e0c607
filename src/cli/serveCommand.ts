import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { UsageError } from "./errors";

/** A fixed port keeps the origin, and with it the user's saved work, the same from day to day. */
const DEFAULT_PORT = 4650;

export async function serveCommand(portText = String(DEFAULT_PORT)): Promise<void> {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535)
    throw new UsageError(`--port must be from 0 to 65535, not "${portText}".`);
  const site = fileURLToPath(new URL(/* @vite-ignore */ "site", import.meta.url));
  const server = http.createServer(sirv(site, { dev: true })).listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "is in use, perhaps by another Spillway" : `cannot be used (${code})`;
    throw new UsageError(`Port ${port} ${reason}. Choose another with --port.`);
  }
  console.log(`Spillway is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}
