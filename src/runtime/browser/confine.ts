// Job code shares its worker with the runtime and can replace any built-in method. So whatever stays in use
// here is taken before any job has run, and nothing below calls a method that a job could have replaced.
const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { indexOf, slice } = String.prototype;

/** The page's content security policy, which a blob worker inherits, closes other hosts. This closes its own too. */
const NETWORK = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "FontFace",
  "fonts",
  "Notification",
  "importScripts",
];
const STORAGE = [
  "caches",
  "indexedDB",
  "cookieStore",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL",
  "FileSystemObserver",
];
/** Ways to talk to the page, and to get a global scope that has everything again. */
const OTHER_SCOPES = ["postMessage", "close", "BroadcastChannel", "Worker", "SharedWorker", "ShadowRealm", "eval"];
const NAVIGATOR = ["storage", "storageBuckets", "locks", "serviceWorker", "usb", "hid", "serial"];

/** The one entry at the top of the origin's file system that is Spillway's. */
const OWN_DIRECTORY = "spillway";

type Method = (this: unknown, ...args: unknown[]) => unknown;

function remove(owner: object, names: PropertyKey[]): void {
  for (let holder: object | null = owner; holder; holder = getPrototypeOf(holder)) {
    for (const name of names) deleteProperty(holder, name);
  }
}

/** Makes a method refuse some calls. */
function guard(owner: object, name: string, allows: (self: unknown, args: unknown[]) => boolean): void {
  const original = Reflect.get(owner, name) as Method;
  remove(owner, [name]);
  const value: Method = function (...args) {
    if (!allows(this, args)) throw new TypeError(`A job may not use ${name} in this way`);
    return apply(original, this, args);
  };
  defineProperty(owner, name, { value });
}

/** `i\u006dport` means the same in a name, a string or a pattern, but is a syntax error as the keyword. */
function withoutImports(code: string): string {
  let safe = "";
  let from = 0;
  for (let at: number; (at = apply(indexOf, code, ["import", from])) >= 0; from = at + 2) {
    safe += `${apply(slice, code, [from, at])}i\\u006d`;
  }
  return safe + apply(slice, code, [from]);
}

/** `import()` is syntax and cannot be removed, so it is kept out of all code that is made from text. */
function closeImports(): void {
  for (const example of [function () {}, function* () {}, async function () {}, async function* () {}]) {
    const original = example.constructor;
    const value = function (...parts: unknown[]) {
      for (let i = 0; i < parts.length; i++) parts[i] = withoutImports(`${parts[i]}`);
      return construct(original, parts) as unknown;
    };
    defineProperty(value, "name", { value: original.name });
    value.prototype = original.prototype;
    defineProperty(original.prototype as object, "constructor", { value });
    if (original.name === "Function") defineProperty(globalThis, "Function", { value });
  }
  for (const timer of ["setTimeout", "setInterval"]) {
    guard(globalThis, timer, (_, args) => args.length > 0 && typeof args[0] === "function");
  }
}

/**
 * A job can catch the runtime's handles as they pass through promises, so the handles themselves are limited:
 * they list nothing, and the root opens only Spillway's directory, where other tabs' runs have random names.
 */
function limitFileHandles(): void {
  if (typeof FileSystemDirectoryHandle === "undefined") return;
  const nameOf = getOwnPropertyDescriptor(FileSystemHandle.prototype, "name")!.get!;
  const isRoot = (handle: unknown) => apply(nameOf, handle, []) === "";
  const directory = FileSystemDirectoryHandle.prototype;
  remove(directory, ["keys", "values", "entries", Symbol.asyncIterator, "remove", "move"]);
  remove(FileSystemFileHandle.prototype, ["move"]);
  guard(
    directory,
    "getDirectoryHandle",
    (self, args) => !isRoot(self) || (args.length > 0 && args[0] === OWN_DIRECTORY),
  );
  for (const method of ["getFileHandle", "removeEntry"]) guard(directory, method, (self) => !isRoot(self));
}

/** Takes from job code the ways to the network, to the page and to the origin's storage. */
export function confine(): void {
  closeImports();
  limitFileHandles();
  remove(globalThis, [...NETWORK, ...STORAGE, ...OTHER_SCOPES]);
  remove(navigator, NAVIGATOR);
}
