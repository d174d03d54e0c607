import fs from "node:fs";
import { strFromU8, unzipSync } from "fflate";

/** Clicks a download button and gives the file's name and bytes. */
export async function download(page, button) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return { name: saved.suggestedFilename(), bytes: fs.readFileSync(await saved.path()) };
}

/** The downloaded output folder, as text by file name. */
export async function downloadOutput(page) {
  const files = unzipSync((await download(page, "Download output")).bytes);
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** The path of every file in the origin's private file system. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const paths = [];
    async function list(folder, path) {
      for await (const [name, entry] of folder) {
        if (entry.kind === "file") paths.push(path + name);
        // A folder may be removed while it is being listed.
        else await list(entry, `${path}${name}/`).catch(() => {});
      }
    }
    await list(await navigator.storage.getDirectory(), "");
    return paths;
  });
}

/** How many directories each tab has. */
export const scratch = (page) =>
  page.evaluate(async () => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle("spillway");
    const tabs = await Array.fromAsync(root.values());
    return Promise.all(tabs.map(async (tab) => (await Array.fromAsync(tab.keys()).catch(() => [])).length));
  });
