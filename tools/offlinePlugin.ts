import { VitePWA } from "vite-plugin-pwa";

/** Parts too large to fetch for every visitor. Each is stored when it is first used. */
const ON_DEMAND = {
  globs: ["assets/pdf*", "assets/cpython-*", "assets/han-words-*", "assets/python.worker-*"],
  address: /\/assets\/(pdf|cpython-|han-words-|python\.worker-)[^/]*$/,
};

// These two are copied into the service worker as text, so they can refer to nothing outside themselves.

/** The server's page where it answers promptly, so that a reload is all it takes to get a new release. */
async function freshPage({ request }: { request: Request }): Promise<Response> {
  const stored = await caches.match("index.html?offline", { ignoreSearch: true });
  if (!stored) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, 2000, stored))]);
}

/** A tab may be of a newer release than the worker in charge. The worker that is waiting has stored its files. */
async function anyRelease({ request }: { request: Request }): Promise<Response> {
  return (await caches.match(request)) ?? fetch(request);
}

/**
 * Writes `sw.js`, which stores the site. A new release's worker takes over only when every tab has closed,
 * and drops the old files then, so an open tab never loses the parts that it has yet to load.
 */
export function offlinePlugin() {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ["**/*"],
      globIgnores: [...ON_DEMAND.globs, "*-licenses.md"],
      // Under its own name, the stored page would be served ahead of `freshPage`.
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => ({ ...entry, url: entry.url.replace(/^index\.html$/, "$&?offline") })),
        }),
      ],
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: ({ request, url }) =>
            request.mode === "navigate" &&
            [".", "index.html"].some((page) => new URL(page, location.href).pathname === url.pathname),
          handler: freshPage,
        },
        {
          urlPattern: ON_DEMAND.address,
          handler: "CacheFirst",
          options: { cacheName: "spillway-on-demand", expiration: { maxEntries: 20 } },
        },
        { urlPattern: ({ url }) => url.href.startsWith(new URL("assets/", location.href).href), handler: anyRelease },
      ],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
