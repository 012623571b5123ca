// Installs the service worker, and tells Python of a new release. It is not Python, so that a release in which Python
// fails to start can still be replaced.
import { Workbox } from "workbox-window";
import { cacheName } from "./cache-name.js";

let workbox;
let isWaiting = false;
let isReloading = false;

export function isInstalled() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // denied, or not a secure origin
  }
}

/** `downloaded` has [address, blob] for files that the worker then need not fetch again. */
export async function goOffline(downloaded) {
  if (workbox) return;
  try {
    if (!isInstalled()) {
      const cache = await caches.open(cacheName(new URL(".", location.href).href));
      await Promise.all(downloaded.map(([address, blob]) => cache.put(address, new Response(blob))));
    }
    workbox = new Workbox("sw.js");
    const offer = () => document.dispatchEvent(new Event("hanafuda:update"));
    workbox.addEventListener("waiting", () => {
      isWaiting = true;
      offer();
    });
    workbox.addEventListener("controlling", () => {
      isWaiting = false; // perhaps another tab took the offer; this one goes on with the files that it has loaded
      if (isReloading) location.reload();
    });
    await workbox.register();
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || workbox.update().catch(() => {}));
  } catch (error) {
    console.info(`The game will not work offline here: ${error}`);
  }
}

/** Loads the page again, as the new release if one is waiting. */
export function reload() {
  isReloading = true;
  if (isWaiting && isInstalled()) workbox.messageSkipWaiting();
  else location.reload();
}
