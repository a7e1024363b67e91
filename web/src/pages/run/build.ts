import { makeCodeAsset, SHARED_MAKECODE } from "../../../build/makecode";
import { bundleScript, type PageBuild } from "../../../build/page-build";

/** MakeCode, and the worker that plays a program with it. Other pages use both. */
export const pageBuild: PageBuild = {
  assets: async () => ({
    makecode: makeCodeAsset(),
    board: await bundleScript("web/src/microbit/program-worker.ts", { plugins: [SHARED_MAKECODE] }),
  }),
};
