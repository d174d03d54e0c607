/** The folder of a run that has no OPFS. */
export const IN_MEMORY = "";

/** Other sites on the same origin, such as `user.github.io/*`, share its OPFS. */
const ROOT = "spillway";

/** A killed worker keeps its files locked for a few seconds. */
const RETRY_MILLISECONDS = [0, 200, 1000, 2500, 5000];

/** Gives each run a directory within this tab's own, and clears away those of tabs that have closed. */
export class RunFolders {
  private readonly tab = `tab-${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  private readonly directory = this.claim().catch(() => null);

  async create(): Promise<string> {
    const directory = await this.directory;
    if (!directory) return IN_MEMORY;
    // Job code can open a folder whose name it knows, and the run beside it may be another student's.
    const name = `run-${crypto.randomUUID()}`;
    // The site's data may have been cleared since the tab opened, or the disk may be full.
    return directory.getDirectoryHandle(name, { create: true }).then(
      () => `${ROOT}/${this.tab}/${name}`,
      () => IN_MEMORY,
    );
  }

  async remove(folder: string): Promise<void> {
    const directory = await this.directory;
    if (directory && folder !== IN_MEMORY) void removeWhenFree(directory, folder.split("/").at(-1)!);
  }

  /** Holds a lock named after the directory for the life of the tab, which tells other tabs that it is in use. */
  private async claim(): Promise<FileSystemDirectoryHandle> {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle(ROOT, { create: true });
    await new Promise<void>((held, failed) => {
      navigator.locks.request(`${ROOT}/${this.tab}`, () => new Promise(() => held())).catch(failed);
    });
    removeAbandoned(root).catch(reportError);
    return root.getDirectoryHandle(this.tab, { create: true });
  }
}

/** It waits for each lock, since a tab that has just closed or reloaded may hold its own a moment longer. */
async function removeAbandoned(root: FileSystemDirectoryHandle): Promise<void> {
  for await (const name of root.keys())
    void navigator.locks.request(`${ROOT}/${name}`, () => removeWhenFree(root, name));
}

async function removeWhenFree(parent: FileSystemDirectoryHandle, name: string): Promise<void> {
  for (const delay of RETRY_MILLISECONDS) {
    await new Promise((resume) => setTimeout(resume, delay));
    try {
      return await parent.removeEntry(name, { recursive: true });
    } catch (error) {
      if ((error as DOMException).name === "NotFoundError") return;
    }
  }
}
