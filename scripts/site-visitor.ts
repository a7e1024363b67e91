// A visitor to the built site, for its tests, its pictures and its benchmark.

import path from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import { GAMES } from "../games/catalogue";
import type { Language } from "../common/language";
import { stayOffline } from "../memory/toolchain/chromium";
import { makePreferences } from "../web/src/storage/preference-format";

/** Where the build puts the site. */
export const SITE_FOLDER = path.join(__dirname, "..", "built", "web");

/** A small phone, upright. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The same phone on its side. */
export const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };

/** A laptop. */
export const DESKTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

/** With nothing said: an English speaker at a laptop, who knows the games and wants no motion. */
export interface Visitor {
  readonly screen?: typeof DESKTOP;
  readonly lang?: Language;
  readonly isDark?: boolean;
  readonly hasMotion?: boolean;
  /** Whether each game still has its explanation to show. */
  readonly isNew?: boolean;
  readonly hasServiceWorker?: boolean;
}

/** A fresh browser profile. Whatever its pages throw, log as errors or ask outside goes in `errors`. */
export async function newVisitor(
  browser: Browser,
  visitor: Visitor,
  errors: string[],
): Promise<BrowserContext> {
  const context = await browser.newContext({
    ...(visitor.screen ?? DESKTOP),
    locale: visitor.lang === "fr" ? "fr-FR" : "en-GB",
    colorScheme: visitor.isDark ? "dark" : "light",
    reducedMotion: visitor.hasMotion ? "no-preference" : "reduce",
    serviceWorkers: visitor.hasServiceWorker ? "allow" : "block",
  });
  const refused = await stayOffline(context);
  context.on("requestfailed", () => errors.push(...refused.splice(0)));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? String(thrown.error())));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  if (!visitor.isNew) {
    const explained = [...GAMES.map(({ rules }) => rules.name), "memory"];
    const text = JSON.stringify(makePreferences({ isMuted: false, explained }));
    // Not written to storage: from a disk, Chromium may lose what is stored before a page has loaded.
    await context.addInitScript(`{
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (key) {
        return getItem.call(this, key) ?? (key === "recre/preferences.json" ? ${text} : null);
      };
    }`);
  }
  return context;
}
