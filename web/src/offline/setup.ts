// The page's side of working offline and of being installed.

import { Watched } from "../storage/watched";
import type { PageNews, VersionReady } from "./plan";

/** Whether a newer version of the site has arrived since this page was loaded. */
export const hasUpdate = new Watched(false);

/** The browser's offer to install the site, in the browsers that make one. */
export const installOffer = new Watched<{ prompt(): Promise<unknown> } | undefined>(undefined);

// The first game gets the network to itself.
const DELAY_MS = 2000;

// A browser looks for a new version only when a page loads, and a class may leave one open all day.
const LOOK_EVERY_MS = 15 * 60_000;

const opened = new Set<string>();

/** Makes the site installable and keeps it for offline use. From a disk there is no need. */
export function setUpOffline(): void {
  if (!isServed()) return;
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "app/icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  addEventListener("beforeinstallprompt", (offer) => {
    // The browser's own banner would cover a game. The home page has a button instead.
    offer.preventDefault();
    installOffer.set(offer as Event & { prompt(): Promise<unknown> });
  });

  const workers = serviceWorkers();
  if (!workers) return;
  workers.onmessage = ({ data }: MessageEvent<VersionReady>) =>
    hasUpdate.set(data.version !== window.recre.version);
  workers.oncontrollerchange = tellWorker;

  // Where the browser refuses, the site still works for as long as there is a network.
  const look = (): Promise<void> =>
    workers
      .register("service-worker.js")
      .then(async (registration) => void (registration.installing ?? (await registration.update())))
      .catch(() => undefined)
      .then(tellWorker);
  setTimeout(look, DELAY_MS);
  setInterval(look, LOOK_EVERY_MS);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => void (document.hidden || look()));
}

/** Has all that a page needs kept for offline use, now that it has been opened. */
export function keepPageOffline(page: string): void {
  opened.add(page);
  tellWorker();
}

function tellWorker(): void {
  const news: PageNews = { version: window.recre.version, opened: [...opened] };
  void serviceWorkers()?.ready.then(({ active, installing, waiting }) => {
    // A next version takes over only while this one is left alone, and it is told when it does.
    if (!installing && !waiting) active?.postMessage(news);
  });
}

function isServed(): boolean {
  return location.protocol.startsWith("http") && !window.recre.isSingleFile;
}

/** There are none over plain HTTP from another computer, nor where storage is blocked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return isServed() ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}
