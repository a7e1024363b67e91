import path from "node:path";

/** The top of the repository. */
export const ROOT = path.join(__dirname, "../..");

/** The stored samples that tests open. */
export const FIXTURES = path.join(ROOT, "test/fixtures");
