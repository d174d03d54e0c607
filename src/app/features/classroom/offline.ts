import { create } from "zustand";
import { currentSession } from "../../core/run/session";

/** Whether the whole site has been stored. */
export const useOffline = create(() => ({ ready: false }));

/** The first run, and the first look at it, have the network and the disk to themselves. A stored site needs neither. */
const QUIET_MILLISECONDS = { firstVisit: 1500, stored: 200 };

/** Registers the service worker once the first run is over. */
export function storeForOffline(): void {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const wait = QUIET_MILLISECONDS[navigator.serviceWorker.controller ? "stored" : "firstVisit"];
  const timer = setInterval(() => {
    if (currentSession().status.phase === "running") return;
    clearInterval(timer);
    // A browser that refuses storage refuses this too, and the page then works as any other does.
    navigator.serviceWorker.register("./sw.js").catch(() => {});
    void navigator.serviceWorker.ready.then(() => useOffline.setState({ ready: true }));
  }, wait);
}
