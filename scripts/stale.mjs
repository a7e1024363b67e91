// Installs and builds only what is missing, or older than its sources.

import { install, isStale, runScript } from "./setup.mjs";

const HEX_SOURCES = ["main.ts", "pxt.json"];
const COMMAND_SOURCES = [
  "main.ts",
  "package.json",
  "package-lock.json",
  "desktop/src",
  "bots",
  "common",
  "classroom",
  "exercises",
  "games",
  "memory",
  "microbit",
  "scripts",
  "web/build",
];
const ALL_SOURCES = [...HEX_SOURCES, ...COMMAND_SOURCES, "web", "docs", "examples"];

// The notices are the last thing that a whole build writes.
const WHOLE_BUILD = ["built/binary.hex", "built/web/index.html", "desktop/dist/NOTICES.txt"];

/**
 * Has the command alone up to date, the memory game's hex too, or everything.
 * @param {"command" | "hex" | "everything"} needs
 */
export function buildIfStale(needs) {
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
}
