import { bundleScript, type PageBuild } from "../../../build/page-build";

/** The worker that deals the games. The bots play them in the sandbox. */
export const pageBuild: PageBuild = {
  usesSandbox: true,
  assets: async () => ({ dealer: await bundleScript("web/src/pages/contest/dealer-worker.ts") }),
};
