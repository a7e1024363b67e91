// Runs a TypeScript script of this folder by name, after installing what is missing.

import { install, prepareTerminals, runScript } from "./setup.mjs";

const [name = "build", ...args] = process.argv.slice(2);
install("everything");
if (["bench", "pictures"].includes(name)) prepareTerminals();
// `npm pack --json` and `npm install` run the build too, and keep standard output for themselves.
runScript(name, args, process.env.npm_lifecycle_event === "prepare");
