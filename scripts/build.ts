// npm run build: Blocks, Python, the hex, the simulator page, the command and the libraries.
// With --keep-sources, the committed main.blocks and main.py are not rewritten.

import { buildMemoryGame } from "../memory/toolchain";
import { buildSimulatorPage } from "../memory/toolchain/simulator";
import { buildCli } from "./build-cli";
import { buildLibraries } from "./build-libraries";
import { buildSite } from "./build-web";
import { writeNotices } from "./notices";
import { runTask } from "./task";

runTask(async () => {
  await buildMemoryGame({ writeSources: !process.argv.includes("--keep-sources") });
  await buildSimulatorPage();
  writeNotices([await buildCli(), await buildLibraries(), ...(await buildSite())]);
  console.log("Built the recre command and its libraries in desktop/dist.");
});
