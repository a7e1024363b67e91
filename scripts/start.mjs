// Installs and builds what this call needs, then runs the recre command.

import { fileURLToPath } from "node:url";
import { requireHere } from "./setup.mjs";
import { buildIfStale } from "./stale.mjs";
import { directCall, needsOf } from "./start-plan.mjs";

buildIfStale(needsOf(process.argv.slice(2)));

// A suggested command has to work as it is printed, and PowerShell may drop the "--" of `npm start`.
process.env.RECRE_COMMAND = directCall(fileURLToPath(import.meta.url));
requireHere("../desktop/dist/recre.js");
