// A browser tab for unit tests: the page's real state and wiring, with no DOM and with the runtime in this thread.
import { vi } from "vitest";
import { pool } from "./harness";

/** Its items are its own properties, as a browser's are. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const MODULES = import.meta.glob([
  "../src/app/core/{actions,address,links,run,state,stepping,storage}/*.ts",
  "../src/app/core/notices.ts",
  "../src/app/shell/wiring.ts",
  "!**/*.test.ts",
]);

export class Tab {
  session = new Storage();
  entries = [];
  at = 0;
  listeners = {};

  constructor(
    hash = "",
    readonly local = new Storage(),
  ) {
    this.entries.push({ hash, state: null });
  }

  get hash() {
    return this.entries[this.at].hash;
  }

  /** Loads or reloads the page, and gives all that its core exports. */
  async load() {
    const entry = (state, url) => ({ state, hash: url === undefined ? this.hash : new URL(url, "http://x/").hash });
    const globals = {
      localStorage: this.local,
      sessionStorage: this.session,
      navigator: { language: "en" },
      document: { documentElement: { dataset: {} } },
      matchMedia: () => ({ addEventListener() {} }),
      addEventListener: (type, listener) => (this.listeners[type] = listener),
      location: Object.defineProperty({ pathname: "/", search: "", href: "http://x/" }, "hash", {
        get: () => this.hash,
      }),
      history: Object.defineProperty(
        {
          replaceState: (state, _, url) => (this.entries[this.at] = entry(state, url)),
          pushState: (state, _, url) => this.push(entry(state, url)),
          go: (distance) => (this.at += distance),
        },
        "state",
        { get: () => this.entries[this.at].state },
      ),
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    vi.resetModules();
    vi.doMock("../src/app/core/run/pool", () => ({ pool }));
    this.page = {};
    for (const load of Object.values(MODULES)) Object.assign(this.page, await load());
    await Promise.all([this.page.prepareKeptFiles(), this.page.loadNavigation()]);
    this.page.wire();
    await this.page.readAddress(this.page.openLesson);
    await this.settle();
    return this.page;
  }

  push(entry) {
    this.entries = [...this.entries.slice(0, this.at + 1), entry];
    this.at++;
  }

  /** Back or Forward. */
  async go(distance) {
    this.at += distance;
    await this.page.readAddress(this.page.openLesson);
    await this.settle();
  }

  async type(hash) {
    this.push({ hash, state: null });
    await this.go(0);
  }

  /** Waits for the run, the lesson and the step. */
  async settle() {
    const { currentSession, currentWorkspace, currentNavigation } = this.page;
    await vi.waitUntil(
      () => {
        const { status, run } = currentSession();
        const atStep = !run?.jobs.length || currentNavigation().position?.run === run;
        return status.phase !== "running" && currentWorkspace().lesson?.phase !== "turning" && atStep;
      },
      { interval: 5, timeout: 60_000 },
    );
  }
}

export const file = (name, text) => ({ name, data: new Blob([text]) });

/** A program that writes one word for each line. */
export const writing = (word) => ({
  language: "typescript",
  files: [
    {
      name: "job.ts",
      text: `import { defineJob, NullWritable, Text } from "spillway";
export default defineJob({
  mapOutput: { key: Text, value: NullWritable },
  map: (offset, line, context) => context.write("${word}", null),
});`,
    },
  ],
});
