import { engineAssets, SHARED_ENGINES } from "../../../build/engines";
import { bundleScript, type PageBuild } from "../../../build/page-build";

/** The engines, and the worker that plays a program with them. Other pages use them too. */
export const pageBuild: PageBuild = {
  assets: async () => ({
    ...engineAssets(),
    board: await bundleScript("web/src/microbit/program-worker.ts", { plugins: [SHARED_ENGINES] }),
  }),
};
