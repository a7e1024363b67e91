// The site as a folder, for a web server or a disk.

import type { OfflinePlan } from "../src/offline/plan";
import { firstScripts, pageHtml, withPlan } from "./html";
import { iconPng } from "./icon";
import { shareFiles, type PlacedAsset } from "./offline";
import type { Asset } from "./page-build";
import { definingText, fingerprint, type Code } from "./scripts";

/** Files by their path in the folder. */
export type Files = Record<string, string | Uint8Array>;

const ICON_SIZES = [192, 512];

const MANIFEST = {
  name: "Récré",
  short_name: "Récré",
  start_url: "index.html",
  scope: "./",
  display: "standalone",
  background_color: "#fff8ea",
  theme_color: "#5b3fd6",
  icons: ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => {
      return { src: `app/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose };
    }),
  ),
};

let icons: Files | undefined;

/** Every file of the site, with these assets. Every visitor keeps `usualPages` for offline use. */
export function siteFolder(
  code: Code,
  assets: Record<string, Asset>,
  usualPages: readonly string[] = [],
): Files {
  const sheet = `app/site-${fingerprint(code.styles)}.css`;
  icons ??= Object.fromEntries(ICON_SIZES.map((size) => [`app/icon-${size}.png`, iconPng(size)]));
  const dressing = {
    ...icons,
    [sheet]: code.styles,
    "manifest.webmanifest": JSON.stringify(MANIFEST),
  };
  const files: Files = { ...dressing };
  for (const [file, script] of Object.entries(code.scripts)) files[`app/${file}`] = script;

  const placed: Record<string, PlacedAsset> = {};
  const assetFiles: Record<string, string> = {};
  for (const [name, asset] of Object.entries(assets)) {
    const file = `${name.replace(/\W/g, "-")}-${fingerprint(asset.text)}.js`;
    files[`app/${file}`] = definingText(file, asset.text);
    placed[name] = { ...asset, file };
    assetFiles[name] = file;
  }

  const pageOf = (version: string): string => {
    const scripts = firstScripts(code, { version, assets: assetFiles, isSingleFile: false });
    return pageHtml(`<link rel="stylesheet" href="${sheet}">`, scripts, code.main);
  };
  // The page names every other file by its fingerprint.
  const version = fingerprint(pageOf(""));
  const { always, onceOpened } = shareFiles(code, placed, usualPages);
  const offline: OfflinePlan = {
    version,
    always: [...Object.keys(dressing), ...always],
    onceOpened,
  };
  return {
    ...files,
    "index.html": pageOf(version),
    "service-worker.js": withPlan(code.serviceWorker, offline),
  };
}
