// The file that Node starts. From version 22, Node can keep what it compiles for the next start, but
// only if it is asked to before the code is loaded.

import module from "node:module";

(module as { enableCompileCache?: () => void }).enableCompileCache?.();
module.createRequire(__filename)("./main.js");
