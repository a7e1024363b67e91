// Installs and builds what this call needs, then runs the recre command.

import { fileURLToPath } from "node:url";
import { install, isStale, requireHere, runScript } from "./setup.mjs";
import { directCall, needsOf } from "./start-plan.mjs";

const HEX_SOURCES = ["main.ts", "pxt.json"];
const COMMAND_SOURCES = [
  "main.ts",
  "package-lock.json",
  "desktop/src",
  "bots",
  "common",
  "classroom",
  "exercises",
  "games",
  "memory",
  "microbit",
];
const ALL_SOURCES = [...HEX_SOURCES, ...COMMAND_SOURCES, "web", "docs"];

const needs = needsOf(process.argv.slice(2));
// The notices are the last thing that a whole build writes.
const WHOLE_BUILD = ["built/web/index.html", "desktop/dist/NOTICES.txt"];
if (
  (needs === "hex" && isStale("built/binary.hex", HEX_SOURCES)) ||
  (needs === "everything" && WHOLE_BUILD.some((file) => isStale(file, ALL_SOURCES)))
) {
  install("everything");
  runScript("build", ["--keep-sources"], true);
}
if (isStale("desktop/dist/recre.js", COMMAND_SOURCES)) {
  install("games");
  runScript("build-cli", [], true);
}

// A suggested command has to work as it is printed, and PowerShell may drop the "--" of `npm start`.
process.env.RECRE_COMMAND = directCall(fileURLToPath(import.meta.url));
requireHere("../desktop/dist/recre.js");
