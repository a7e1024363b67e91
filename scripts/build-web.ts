import type { Metafile } from "esbuild";

/** Builds the site into built/web, and gives what was bundled. */
export async function buildSite(): Promise<Metafile[]> {
  return [];
}
