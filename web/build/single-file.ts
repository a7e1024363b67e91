// The site as one file, to send or to copy.

import { gzipSync } from "node:zlib";
import { firstScripts, inlineScript, pageHtml } from "./html";
import type { Asset } from "./page-build";
import { definingText, type Code } from "./scripts";

/** The page with all its code and these assets inside it. */
export function singleFile(code: Code, assets: Record<string, Asset>): string {
  const { main, styles } = code;
  const names = Object.fromEntries(Object.keys(assets).map((name) => [name, name]));
  const loader = firstScripts(code, { version: "", assets: names, isSingleFile: true });
  // No server compresses this file, so its assets are compressed within it.
  const packed = Object.entries(assets).map(([name, { text }]) =>
    definingText(name, gzipSync(text).toString("base64")),
  );
  const scripts = [...Object.values(code.scripts), ...packed].join("");
  return pageHtml(`<style>${styles}</style>`, `${loader}\n${inlineScript(scripts)}`, main);
}
