import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { writeDownloads } from "../../scripts/downloads";
import { recre, scratch } from "../support/command";

test("a release holds the hex, its notices, the single file, and the site as `web --out` writes it", () => {
  const folder = scratch();
  writeDownloads(folder);
  expect(readdirSync(folder)).toEqual([
    "hex-notices.txt",
    "recre-memory.hex",
    "recre-site.zip",
    "recre.html",
  ]);

  recre("web --out recre-site", [], folder);
  const written = readdirSync(path.join(folder, "recre-site"), {
    recursive: true,
    withFileTypes: true,
  });
  const names = [];
  const unzipped = unzipSync(readFileSync(path.join(folder, "recre-site.zip")), {
    filter: ({ name }) => names.push(name) > 0 && name.endsWith("index.html"),
  });
  expect(names).toHaveLength(written.filter((entry) => entry.isFile()).length);
  expect(strFromU8(unzipped["recre-site/index.html"])).toBe(
    readFileSync(path.join(folder, "recre-site/index.html"), "utf8"),
  );
});
