import type { PageBuild } from "../../../build/page-build";

/** Python is kept for offline use with this page. */
export const pageBuild: PageBuild = { usesSandbox: true };
