import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { posixTest, scratch } from "../support/command";
import { ROOT } from "../support/paths";

// In a process of its own, because jest does not load an ES module.
const ASK = `import { isStale } from "./scripts/setup.mjs";
  console.log(isStale(process.argv[1], [process.argv[2]]));`;

posixTest("a build is stale once a source is newer, and a link to nothing is no obstacle", () => {
  const folder = scratch();
  const [built, sources] = ["built.js", "sources"].map((name) => path.join(folder, name));
  mkdirSync(sources);
  writeFileSync(path.join(sources, "a.ts"), "");
  symlinkSync("nowhere", path.join(sources, ".#a.ts"));
  const isStaleIfBuiltIn = (year: string) => {
    writeFileSync(built, "");
    utimesSync(built, new Date(year), new Date(year));
    const paths = [built, sources].map((file) => path.relative(ROOT, file));
    const args = ["--input-type=module", "-e", ASK, ...paths];
    return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" }));
  };
  expect(["2000", "2100"].map(isStaleIfBuiltIn)).toEqual([true, false]);
});
