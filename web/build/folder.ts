// The site as a folder, for a web server or a disk.

import type { OfflinePlan } from "../src/offline/plan";
import type { SitePlan } from "../src/shell/runtime";
import { inlineScript, pageHtml } from "./html";
import { iconPng } from "./icon";
import { bundleScript, type Asset } from "./page-build";
import { defining, fingerprint, type Code } from "./scripts";

/** Files by their path in the folder. */
export type Files = Record<string, string | Uint8Array>;

// An asset of more characters than this is kept for offline use only once its page has been opened.
const LARGE = 800_000;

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

/** Every file of the site, with these assets. */
export async function siteFolder(code: Code, assets: Record<string, Asset>): Promise<Files> {
  const sheet = `app/site-${fingerprint(code.styles)}.css`;
  icons ??= Object.fromEntries(ICON_SIZES.map((size) => [`app/icon-${size}.png`, iconPng(size)]));
  const files: Files = { ...icons, [sheet]: code.styles };
  files["manifest.webmanifest"] = JSON.stringify(MANIFEST);
  for (const [file, script] of Object.entries(code.scripts)) files[`app/${file}`] = script;

  const assetFiles: Record<string, string> = {};
  const large: Record<string, string> = {};
  for (const [name, { text }] of Object.entries(assets)) {
    const file = `${name.replace(/\W/g, "-")}-${fingerprint(text)}.js`;
    files[`app/${file}`] = defining(file, `module.exports=${JSON.stringify(text)}`);
    assetFiles[name] = file;
    if (text.length > LARGE) large[name] = `app/${file}`;
  }

  const { main, engine, needs } = code;
  const loader = await loaderScript({
    main,
    engine,
    needs,
    assets: assetFiles,
    isSingleFile: false,
  });
  const page = pageHtml(`<link rel="stylesheet" href="${sheet}">`, loader, main);
  const offline: OfflinePlan = {
    // The page names every other file by its fingerprint.
    version: fingerprint(page),
    main,
    files: [
      "index.html",
      ...Object.keys(files).filter((file) => !Object.values(large).includes(file)),
    ],
    large,
  };
  const worker = await bundleScript("web/src/offline/service-worker.ts", {
    define: { PLAN: JSON.stringify(offline) },
  });
  return { ...files, "index.html": page, "service-worker.js": worker.text };
}

/** The page's first script, which knows this plan. */
export async function loaderScript(plan: SitePlan): Promise<string> {
  const define = { PLAN: JSON.stringify(plan) };
  return inlineScript((await bundleScript("web/src/loader.ts", { define })).text);
}
