// npm run release [-- FOLDER]: builds everything, and writes the files of a release into one folder.

import { execSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { DIST, ROOT } from "./build-cli";
import { writeDownloads } from "./downloads";
import { runTask } from "./task";

runTask(async () => {
  const folder = path.resolve(ROOT, process.argv[2] ?? "release");
  mkdirSync(folder, { recursive: true });
  // Packing then builds everything, so nothing of an earlier build is shipped.
  rmSync(DIST, { recursive: true, force: true });
  // The folder goes by the environment, so that no shell reads its name.
  const env = { ...process.env, npm_config_pack_destination: folder };
  execSync("npm pack --loglevel=error", { cwd: ROOT, env, stdio: "inherit" });
  writeDownloads(folder);
  console.log(`The release is in ${folder}.`);
});
