// Workbox keeps each version whole: a new one replaces the old only when every file has come and matches its hash.
import { cacheNames, clientsClaim } from "workbox-core";
import { getCacheKeyForURL, matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/service-worker.ts. */
declare const BUILT_FILES: PrecacheEntry[];
const FILES = BUILT_FILES;

// The cache is named after this path, so other sites under the same name keep theirs. A link may carry any query.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A browser may be slow to switch workers, and by then the old page may be in a game. Its files are set aside for it.
const OUTGOING = cacheNames.runtime;
self.addEventListener("install", (event) => event.waitUntil(caches.delete(OUTGOING)));
self.addEventListener("fetch", (event) =>
  event.respondWith(caches.match(event.request, { cacheName: OUTGOING }).then((kept) => kept ?? fetch(event.request))),
);

/** Another tab may be in a game, which a reload there would carry into the new version. */
async function takeOver(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { scope } = self.registration;
  const isOurs = ({ url }: Client): boolean => url.replace(/(index\.html)?([?#].*)?$/, "") === scope;
  if (tabs.filter(isOurs).length > 1) return;
  const [cache, outgoing] = [await caches.open(cacheNames.precache), await caches.open(OUTGOING)];
  for (const key of await cache.keys()) {
    if (!getCacheKeyForURL(key.url)) await outgoing.put(key, (await cache.match(key)) as Response);
  }
  void self.skipWaiting();
}

/** Sites under one name share their caches, and some empty them all. */
async function mend(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const { url, integrity } of FILES) {
    if (await matchPrecache(url)) continue;
    await cache.put(getCacheKeyForURL(url) ?? url, await fetch(url, { integrity }));
  }
}

self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? takeOver() : mend().catch(() => {})),
);
