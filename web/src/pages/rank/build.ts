import type { PageBuild } from "../../../build/page-build";

/** The single file has this page too, as its players have results to hand in. */
export const pageBuild: PageBuild = { inSingleFile: true };
