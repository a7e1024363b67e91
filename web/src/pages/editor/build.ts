import type { PageBuild } from "../../../build/page-build";

/** The single file has this page too. */
export const pageBuild: PageBuild = { inSingleFile: true };
