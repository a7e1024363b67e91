// Keeps the site for use with no network. Each version has a cache of its own. Games are kept
// elsewhere, in local storage, so no update touches them.

import type { OfflinePlan, PageOpened, VersionReady } from "./plan";

// TypeScript cannot know a page's globals and a service worker's at once, so here are those we use.
interface WorkerEvent {
  readonly request: Request;
  readonly data: PageOpened;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ postMessage(message: VersionReady): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const PLAN: OfflinePlan;

const { scope } = self.registration;
const FAMILY = `recre ${scope} `;
const CACHE = FAMILY + PLAN.version;
const PAGE = "index.html";

// A school's network is more often slow than absent.
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepAssetsOf(event.data.page)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.startsWith(scope) && request.url.slice(scope.length).split(/[?#]/)[0];
  if (file === "" || file === PAGE) event.respondWith(freshPage(request));
  else if (file && /^(app\/|manifest\.)/.test(file)) event.respondWith(keptFile(request));
});

async function install(): Promise<void> {
  // A large asset that an earlier version kept stays available.
  const earlier = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const stem = (file: string): string => file.replace(/-\w+\.js$/, "");
  const wanted = Object.values(PLAN.large).filter((file) =>
    kept.some(({ url }) => stem(url) === scope + stem(file)),
  );
  // The page is the one file whose name does not change with its content.
  const requests = [...PLAN.files, ...wanted].map(
    (file) => new Request(file, { cache: file === PAGE ? "reload" : "default" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The version before stays, as a tab that is still open may ask for its scripts.
  const older = (await ourCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage({ main: PLAN.main });
}

async function keepAssetsOf(page: string): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [name, file] of Object.entries(PLAN.large)) {
    if (name.startsWith(`${page}/`) && !(await cache.match(file))) await cache.add(file);
  }
}

/** The page comes from the network if it can, so that a reload brings the latest version. */
async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const cached = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fresh;
  // Some hosts redirect index.html, and a browser shows no page that is marked as redirected.
  const kept = new Response(cached.body, cached);
  return Promise.race([
    fresh.then(
      (response) => (response.status < 400 ? response : kept),
      () => kept,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function keptFile(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && Object.values(PLAN.large).some((file) => request.url === scope + file)) {
    const copy = response.clone();
    void caches.open(CACHE).then((cache) => cache.put(request, copy));
  }
  return response;
}

/** Our caches, the oldest first. */
async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}
