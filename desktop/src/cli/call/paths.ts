import path from "node:path";

/** All that the build makes. The command runs from desktop/dist, in a clone as in a package. */
export const BUILT = path.join(__dirname, "..", "..", "built");

/** The universal hex of the memory game. */
export const HEX_FILE = path.join(BUILT, "binary.hex");
