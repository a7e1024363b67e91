// What `npm start` decides before anything is installed.

import path from "node:path";
import { parseArgs } from "node:util";

// The commands that use what MakeCode's toolchain makes, under their English and French names.
const FLASH = ["flash", "programmer"];
const MAKECODE = ["web", "site", "simulator", "simulateur", "run", "lancer", "check", "corriger"];

/**
 * What has to be built for a call: the command alone, the memory game's hex too, or everything.
 * @param {string[]} args
 * @returns {"command" | "hex" | "everything"}
 */
export function needsOf(args) {
  const takesValue = /** @type {const} */ ({ type: "string" });
  const options = { lang: takesValue, seed: takesValue, drive: takesValue, out: takesValue };
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const [command = "", file] = positionals;
  if (values.help || values.h) return "command";
  if (FLASH.includes(command)) return file === undefined ? "hex" : "command";
  return MAKECODE.includes(command) ? "everything" : "command";
}

/**
 * How to call this script from the user's folder, in a way that every shell passes on whole.
 * @param {string} script
 */
export function directCall(script) {
  const file = path.relative(process.cwd(), script).replaceAll(path.sep, "/");
  return `node ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`;
}
