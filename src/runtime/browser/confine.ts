const GLOBALS = [
  "Worker",
  "caches",
  "indexedDB",
  "BroadcastChannel",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL",
];
const NAVIGATOR = ["storage", "storageBuckets", "locks", "serviceWorker"];

function remove(owner: object, names: string[]): void {
  for (let holder: object | null = owner; holder; holder = Object.getPrototypeOf(holder) as object | null) {
    for (const name of names) Reflect.deleteProperty(holder, name);
  }
}

/**
 * Takes from job code the ways to the origin's storage and to a worker that would have them again.
 * The network is closed by the page's content security policy, which a blob worker inherits.
 */
export function confine(): void {
  remove(globalThis, GLOBALS);
  remove(navigator, NAVIGATOR);
}
