// npm test: installs, builds and runs jest. With --quick, only the suites that need nothing but Node.

import { install, prepareTerminals, requireHere, runNode, runScript } from "./setup.mjs";

const args = process.argv.slice(2).filter((arg) => arg !== "--quick");
const isQuick = process.argv.includes("--quick");

install("everything");
prepareTerminals();
// The committed Blocks and Python are left as they are, so that the tests can find them stale.
runScript(isQuick ? "build-cli" : "build", ["--keep-sources"]);
runNode([
  requireHere.resolve("jest/bin/jest"),
  ...args,
  ...(isQuick ? ["--selectProjects", "quick"] : []),
]);
