// A service worker that keeps the site's own files, so that it works with no connection.
// The build writes VERSION, FONTS_VERSION and FILES above this. A new version takes over when every
// tab is closed.

const PREFIX = `dicepress ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const FONT_CACHE = PREFIX + FONTS_VERSION; // worker.js fills it, and it outlasts an update

self.addEventListener("install", (event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forgetOtherVersions().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const isOurs =
    event.request.method === "GET" && event.request.url.startsWith(self.registration.scope);
  if (isOurs) event.respondWith(keptOrFetched(event.request));
});

async function forgetOtherVersions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const others = ours.filter((name) => name !== CACHE && name !== FONT_CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function keptOrFetched(request) {
  const cache = await caches.open(CACHE);
  const isPage =
    request.mode === "navigate" &&
    request.url.split(/[?#]/)[0] === `${self.registration.scope}index.html`;
  const kept = await cache.match(isPage ? "./" : request, { ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}
