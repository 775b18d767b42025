// The service worker. It answers only when the network has failed, and keeps only three pages that
// are the same for everyone, with their files. So it can never show an old table or script.

const { cache: CACHE, pages: PAGES, offline: OFFLINE, files: FILES } = {{ settings }};

async function keep() {
  const cache = await caches.open(CACHE);
  const files = new Set();
  for (const page of PAGES) {
    const reply = await fetch(page, { credentials: "omit" });
    // A Wi-Fi sign-in page must not be kept in place of ours.
    if (!reply.ok || !reply.headers.has("Euchre-Reply")) throw new Error(`${page} could not be fetched.`);
    for (const [, file] of (await reply.clone().text()).matchAll(/(?:href|src)="([^"#]+\.(?:css|js|svg))[#"]/g)) files.add(file);
    await cache.put(page, reply);
  }
  await cache.addAll(files);
}

async function dropOlder() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function instead(request) {
  const own = await kept(new URL(request.url).pathname);
  const page = request.mode === "navigate" ? await kept(OFFLINE) : undefined;
  return own ?? page ?? Response.error();
}

addEventListener("install", (event) => event.waitUntil(keep().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const wanted = request.mode === "navigate" || new URL(request.url).pathname.startsWith(FILES);
  // A form goes straight from the browser, unless it plainly cannot arrive.
  if (wanted && (request.method === "GET" || !navigator.onLine)) {
    event.respondWith(fetch(request).catch(() => instead(request)));
  }
});
