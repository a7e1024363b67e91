// The page's side of working offline and of being installed.

import { Watched } from "../storage/watched";
import type { PageOpened, VersionReady } from "./plan";

/** Whether a newer version of the site has arrived since this page was loaded. */
export const hasUpdate = new Watched(false);

/** The browser's offer to install the site, in the browsers that make one. */
export const installOffer = new Watched<{ prompt(): Promise<unknown> } | undefined>(undefined);

// The first game gets the network to itself.
const DELAY_MS = 2000;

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
    hasUpdate.set(data.main !== window.recre.main);
  // Where the browser refuses, the site still works for as long as there is a network.
  setTimeout(() => workers.register("service-worker.js").catch(() => undefined), DELAY_MS);
}

/** Has a page's large assets kept for offline use, now that it has been opened. */
export function keepPageOffline(page: string): void {
  const message: PageOpened = { page };
  void serviceWorkers()?.ready.then(({ active }) => active?.postMessage(message));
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
