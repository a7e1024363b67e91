import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "./build-cli";

/** The built files that a release holds as they are, by the names that the manual gives them. */
const COPIED = {
  "recre-memory.hex": "built/binary.hex",
  "hex-notices.txt": "memory/hex-notices.txt",
  "recre.html": "built/web-extra/recre.html",
};

/** Writes what a teacher downloads, from what is built. The site holds no solution. */
export function writeDownloads(folder: string): void {
  for (const [name, source] of Object.entries(COPIED)) {
    copyFileSync(path.join(ROOT, source), path.join(folder, name));
  }
  const site = path.join(ROOT, "built", "web");
  const entries = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(site, name)).isFile())
    .map((name) => [
      `recre-site/${name.replaceAll(path.sep, "/")}`,
      readFileSync(path.join(site, name)),
    ]);
  writeFileSync(path.join(folder, "recre-site.zip"), zipSync(Object.fromEntries(entries)));
}
