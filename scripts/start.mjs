// npm start: installs and builds what this call needs, then runs the recre command.

import { install, isStale, requireHere, runScript } from "./setup.mjs";

const needsHex = ["flash", "simulator"].includes(process.argv[2] ?? "");
const microbitSources = ["main.ts", "pxt.json", "memory/simulator", "memory/blocks.png"];
if (needsHex && isStale("built/simulator/index.html", microbitSources)) {
  install("everything");
  runScript("build", ["--keep-sources"], true);
}
if (
  isStale("desktop/dist/recre.js", [
    "main.ts",
    "package-lock.json",
    "desktop/src",
    "games",
    "memory",
    "microbit",
  ])
) {
  install("games");
  runScript("build-cli", [], true);
}

// npm runs scripts in the package's folder, but file names are meant from where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
process.env.RECRE_COMMAND = "npm start --";
requireHere("../desktop/dist/recre.js");
