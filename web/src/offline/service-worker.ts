// Keeps the site for use with no network, and lets a version start only once all of it is kept.
// A file's name changes with its content, so all versions share one cache. Games are kept
// elsewhere, in local storage, so no update touches them.

import { copyResponse } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, StaleWhileRevalidate } from "workbox-strategies";
import type { OfflinePlan, PageNews, VersionReady } from "./plan";

// TypeScript cannot know a page's globals and a service worker's at once, so here are those we use.
interface Client {
  postMessage(message: VersionReady): void;
}
interface WorkerEvent {
  readonly data: PageNews;
  readonly source: Client;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const PLAN: OfflinePlan;

const { registration, clients } = self;
const { scope } = registration;
const FAMILY = `recre ${scope} `;
const CACHE = `${FAMILY}files`;

// With its version in the address, no cache on the way can give an older page for it.
const PAGE = `index.html?version=${PLAN.version}`;
const OUR_PAGE = '<meta name="generator" content="Récré">';

// A school's network is more often slow than absent.
const PATIENCE_MS = 3000;

const files = new CacheFirst({
  cacheName: CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      // Some hosts redirect index.html, and a browser shows no page that is marked as redirected.
      fetchDidSucceed: async ({ response }) =>
        response.redirected ? copyResponse(response) : response,
    },
  ],
});

const fileAt = ({ origin, pathname }: URL): string => (origin + pathname).replace(scope, "");
// The manifest and its icons have no fingerprint in their names.
registerRoute(
  ({ url }) => /^(manifest\.|app\/icon-)/.test(fileAt(url)),
  new StaleWhileRevalidate({ cacheName: CACHE }),
);
registerRoute(({ url }) => fileAt(url).startsWith("app/"), files);
registerRoute(
  ({ url }) => ["", "index.html"].includes(fileAt(url)),
  ({ request }) => pageToShow(request),
);

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(hear(event)));

async function install(event: WorkerEvent): Promise<void> {
  // A page that worked offline in the version before goes on doing so.
  const opened = (await keptFiles()).flatMap((file) => /^opened\/(.*)/.exec(file)?.[1] ?? []);
  await keep([PAGE, ...PLAN.always, ...opened.flatMap(filesOf)], event);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await clients.claim();
  for (const page of await clients.matchAll()) page.postMessage({ version: PLAN.version });
}

async function hear(event: WorkerEvent): Promise<void> {
  const { version, opened } = event.data;
  event.source.postMessage({ version: PLAN.version });
  // While another tab is open, it may still ask for the scripts of an older version.
  if (version === PLAN.version && (await clients.matchAll()).length === 1) await dropOldFiles();
  const cache = await caches.open(CACHE);
  for (const page of opened) {
    await keep(filesOf(page), event);
    await cache.put(`opened/${page}`, new Response());
  }
}

/** Has all these files in the cache, or rejects. */
async function keep(names: readonly string[], event: WorkerEvent): Promise<void> {
  await Promise.all(
    [...new Set(names)].map(async (request) => {
      const [{ ok }] = await Promise.all(files.handleAll({ request, event }));
      if (!ok) throw new Error(`${request} could not be kept.`);
    }),
  );
}

async function dropOldFiles(): Promise<void> {
  const ours = new Set([PAGE, ...PLAN.always, ...Object.values(PLAN.onceOpened).flat()]);
  const cache = await caches.open(CACHE);
  for (const file of await keptFiles())
    if (!ours.has(file) && !file.startsWith("opened/") && !nextWorker()) await cache.delete(file);
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
}

/** The latest page whose files are all here, so that a reload brings a new version if it can. */
async function pageToShow(request: Request): Promise<Response> {
  const fresh = (): Promise<Response> => fetch(request, { cache: "no-cache" });
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh();
  const keptText = await kept.clone().text();
  const latest = fresh().then(async (response) => {
    const text = await response.clone().text();
    if (response.status >= 400 || text === keptText) return kept;
    // The host may have put something else at this address.
    return !text.includes(OUR_PAGE) || (await installsNextVersion()) ? response : kept;
  });
  return Promise.race([
    latest.catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function installsNextVersion(): Promise<boolean> {
  await registration.update();
  const next = nextWorker();
  if (next?.state === "installing") await new Promise((done) => (next.onstatechange = done));
  return next !== null && next.state !== "redundant";
}

function nextWorker(): ServiceWorker | null {
  return registration.installing ?? registration.waiting;
}

function filesOf(page: string): readonly string[] {
  return PLAN.onceOpened[page] ?? [];
}

async function keptFiles(): Promise<string[]> {
  const requests = await (await caches.open(CACHE)).keys();
  return requests.map(({ url }) => url.replace(scope, ""));
}
