// npm run build: Blocks, Python, the hex, the command, the libraries and the site.
// With --keep-sources, the committed main.blocks and main.py are not rewritten.

import { buildMemoryGame } from "../memory/toolchain";
import { buildCli } from "./build-cli";
import { buildLibraries } from "./build-libraries";
import { buildSite } from "./build-web";
import { writeNotices } from "./notices";
import { runTask } from "./task";

runTask(async () => {
  await buildMemoryGame({ writeSources: !process.argv.includes("--keep-sources") });
  writeNotices([await buildCli(), await buildLibraries(), ...(await buildSite())]);
  console.log("Built the recre command and its libraries in desktop/dist.");
});
