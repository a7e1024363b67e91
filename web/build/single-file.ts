// The site as one file, to send or to copy.

import { gzipSync } from "node:zlib";
import { loaderScript } from "./folder";
import { inlineScript, pageHtml } from "./html";
import type { Asset } from "./page-build";
import { defining, type Code } from "./scripts";

/** The page with all its code and these assets inside it. */
export async function singleFile(code: Code, assets: Record<string, Asset>): Promise<string> {
  const { main, engine, needs, styles } = code;
  const names = Object.fromEntries(Object.keys(assets).map((name) => [name, name]));
  const loader = await loaderScript({ main, engine, needs, assets: names, isSingleFile: true });
  // No server compresses this file, so its assets are compressed within it.
  const packed = Object.entries(assets).map(([name, { text }]) =>
    defining(name, `module.exports="${gzipSync(text).toString("base64")}"`),
  );
  const scripts = [...Object.values(code.scripts), ...packed].join("");
  return pageHtml(`<style>${styles}</style>`, `${loader}\n${inlineScript(scripts)}`, main);
}
