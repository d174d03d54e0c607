import type { Plugin, Rolldown } from "vite";

type Exports = Record<string | symbol, unknown>;
type Chunk = (require: (file: string) => Exports, exports: Exports) => void;

/**
 * Copied into each worker as text. It keeps `importScripts` to itself, since job code must not have it, and loads
 * nothing but the worker's own chunks. `workerAddress` is set by the blob that starts the worker.
 */
function runChunks(entryFile: string, deferredFiles: string[], bundled: Record<string, Chunk>): void {
  const scope = self as unknown as { importScripts(address: string): void; workerAddress: string };
  const load = scope.importScripts.bind(scope);
  const report = reportError.bind(scope);
  const { hasOwn, setPrototypeOf } = Object;
  const folder = new URL(".", scope.workerAddress).href;
  const loaded: Record<string, Exports> = Object.create(null);
  let latest: Chunk;
  Object.defineProperty(scope, "defineChunk", { value: (chunk: Chunk) => void (latest = chunk) });

  function run(file: string): Exports {
    if (hasOwn(bundled, file)) latest = bundled[file];
    else load(folder + file);
    // Unlike `Object.create(null)`, this gives an object whose properties V8 reads quickly.
    latest(require, (loaded[file] = setPrototypeOf(loaded[file] ?? {}, null)));
    return loaded[file];
  }

  function require(file: string): Exports {
    return loaded[file] ?? run(file);
  }

  for (const file of deferredFiles) {
    const get = (_: object, name: string | symbol) => {
      try {
        return run(file)[name];
      } catch (error) {
        // Job code might catch it and go on to a wrong result. This makes the pool end the worker.
        report(error);
        throw error;
      }
    };
    loaded[file] = Object.create(new Proxy({}, { get }));
  }
  run(entryFile);
}

/** Modules that make a chunk of their own, which is fetched when something that they export is first read. */
export interface DeferredPart {
  name: string;
  test(id: string): boolean;
}

/**
 * Makes `import()` in a worker load a chunk on demand. Vite would inline it, and a confined worker cannot be a
 * module, because Firefox does not start one from a blob when it is offline.
 *
 * A worker loads scripts synchronously, so the parts of the worker `entry` can be deferred even where code cannot wait,
 * as with `import defer`. The rest of that worker may use them within functions only, and not as it starts.
 */
export function workerChunks(deferred: { entry: string; parts: DeferredPart[] }): Plugin {
  const addressOf = ({ fileName }: Rolldown.OutputChunk) => JSON.stringify(`./${fileName.split("/").at(-1)}`);
  let parts: DeferredPart[] = [];
  return {
    name: "spillway-worker-chunks",
    options(options) {
      parts = String(options.input).endsWith(deferred.entry) ? deferred.parts : [];
      // A constant of another chunk would be read through a getter.
      return { ...options, preserveEntrySignatures: false, optimization: { inlineConst: { mode: "all" } } };
    },
    outputOptions: (options) => ({
      ...options,
      format: "cjs",
      strict: true,
      // Compressed code is 1.4 kB smaller, and runs jobs a few per cent slower.
      minify: { compress: false, mangle: true },
      codeSplitting: parts.length === 0 || { groups: parts, includeDependenciesRecursively: false },
    }),
    // pdf.js imports addresses that it is given, which would be a way out for a job that caught hold of it.
    transform: {
      filter: { id: /node_modules\/pdfjs-dist\/.*\.mjs$/ },
      handler: (code) => ({ code: code.replace(/\bawait import\(/g, "await Promise.reject("), map: null }),
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find(({ isEntry }) => isEntry)!;
      const isDeferred = (chunk: Rolldown.OutputChunk) => parts.some(({ name }) => name === chunk.name);
      const body = ({ code }: Rolldown.OutputChunk) => `function (require, exports) {${code}\n}`;
      // What the entry needs at once goes in its own file, since each fetch would wait for the one before.
      const bundled = chunks.filter((chunk) => entry.imports.includes(chunk.fileName) && !isDeferred(chunk));
      const definitions = [entry, ...bundled].map((chunk) => `${addressOf(chunk)}: ${body(chunk)}`);
      const deferredFiles = chunks.filter(isDeferred).map(addressOf);
      for (const chunk of chunks) chunk.code = `defineChunk(${body(chunk)});`;
      for (const { fileName } of bundled) delete bundle[fileName];
      entry.code = `"use strict";(${runChunks})(${addressOf(entry)}, [${deferredFiles}], {${definitions}});`;
    },
  };
}
