import { readFileSync } from "node:fs";
import path from "node:path";
import { SHARED_ENGINES } from "../../../build/engines";
import { bundleScript, ROOT, type PageBuild } from "../../../build/page-build";

/** The page's two workers, and the rubric that a teacher starts from. */
export const pageBuild: PageBuild = {
  assets: async () => ({
    marker: await bundleScript("web/src/marking/worker.ts", {
      plugins: [SHARED_ENGINES],
    }),
    likeness: await bundleScript("web/src/pages/check/likeness-worker.ts", {
      plugins: [SHARED_ENGINES],
    }),
    rubric: { text: readFileSync(path.join(ROOT, "examples", "marking", "rubric.yaml"), "utf8") },
  }),
};
