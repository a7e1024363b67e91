import { SHARED_ENGINES } from "../../../build/engines";
import { bundleScript, type PageBuild } from "../../../build/page-build";

/** The page's two workers. */
export const pageBuild: PageBuild = {
  assets: async () => ({
    marker: await bundleScript("web/src/marking/worker.ts", {
      plugins: [SHARED_ENGINES],
    }),
    likeness: await bundleScript("web/src/pages/check/likeness-worker.ts", {
      plugins: [SHARED_ENGINES],
    }),
  }),
};
