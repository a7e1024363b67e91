// Runs a TypeScript script of this folder by name, after installing what is missing.

import { install, prepareTerminals, runScript } from "./setup.mjs";

const [name = "build", ...args] = process.argv.slice(2);
install("everything");
if (["bench", "pictures"].includes(name)) prepareTerminals();
runScript(name, args);
