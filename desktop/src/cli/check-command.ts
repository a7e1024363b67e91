import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre check`. */
export const addCheckCommand: (program: Command, context: Context) => void = () => undefined;
