import type { PageBuild } from "../../../build/page-build";

/** A teacher tries programs on an exercise before setting it. */
export const pageBuild: PageBuild = { usesSandbox: true };
